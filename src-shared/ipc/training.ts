export const trainingCalls = {}
