export { renderReport as default } from '../../exchange/report/render'
