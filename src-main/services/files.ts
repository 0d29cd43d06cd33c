export { writeJsonFile } from '../exchange/json-file'
