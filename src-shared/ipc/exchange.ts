export const exchangeCalls = {}
