export { smneReport as default } from '../../studies/smne/report'
