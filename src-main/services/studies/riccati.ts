export { solvePaperGame } from '../../studies/q-learning/riccati'
