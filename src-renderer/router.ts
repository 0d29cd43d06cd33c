import { createRouter, createWebHashHistory, type RouteLocationNormalized } from 'vue-router'
import type { Role } from '#shared/roles'
import StartScreen from './start/StartScreen.vue'

declare module 'vue-router' {
  interface RouteMeta {
    /** The least role that is shown the screen. Absent: a trainee. */
    needs?: Role
  }
}

const INSTRUCTORS = { needs: 'instructor' } as const

const withRun = ({ params }: RouteLocationNormalized): { run: number } => ({ run: Number(params.run) })

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: StartScreen },
    { path: '/console', component: () => import('./console/LiveScreen.vue'), meta: { needs: 'candidate' } },
    { path: '/history', component: () => import('./history/HistoryScreen.vue') },
    { path: '/history/import', component: () => import('./import/ImportScreen.vue'), meta: INSTRUCTORS },
    { path: '/history/:run/replay', component: () => import('./history/ReplayScreen.vue'), props: withRun },
    { path: '/history/:run/debrief', component: () => import('./debrief/DebriefScreen.vue'), props: withRun },
    { path: '/history/:run/rework', component: () => import('./import/ReworkScreen.vue'), props: withRun },
    { path: '/compare', component: () => import('./compare/CompareScreen.vue') },
    { path: '/learn', component: () => import('./learn/LearnScreen.vue') },
    { path: '/plants', component: () => import('./plants/PlantsScreen.vue') },
    { path: '/plants/edit', component: () => import('./plants/SiteScreen.vue'), meta: INSTRUCTORS },
    { path: '/plants/fit', component: () => import('./plants/FitScreen.vue'), meta: INSTRUCTORS },
    { path: '/plants/:id/verdict', component: () => import('./plants/VerdictScreen.vue'), props: true },
    { path: '/trainees', component: () => import('./trainees/TraineesScreen.vue'), meta: INSTRUCTORS },
    { path: '/editor', component: () => import('./editor/EditorScreen.vue'), meta: INSTRUCTORS },
    { path: '/record', component: () => import('./trainees/OwnRecordScreen.vue') },
    { path: '/help/:page(.*)?', component: () => import('./help/HelpScreen.vue') },
    {
      path: '/instructor',
      component: () => import('./instructor/InstructorWindow.vue'),
      meta: { ...INSTRUCTORS, ownWindow: true },
    },
  ],
})
