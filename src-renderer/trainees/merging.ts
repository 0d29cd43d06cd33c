import { useJob } from '../stores/job'

/** A merge goes on, and keeps its report, while another screen is shown. */
export const merging = useJob('results.merge')
