export { rivalsOf as default } from '../../engine/verdict/rivals'
