import { createRouter, createWebHashHistory, type RouteLocationNormalized } from 'vue-router'
import StartScreen from './start/StartScreen.vue'

const withRun = ({ params }: RouteLocationNormalized): { run: number } => ({ run: Number(params.run) })

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: StartScreen },
    { path: '/console', component: () => import('./console/LiveScreen.vue') },
    { path: '/history', component: () => import('./history/HistoryScreen.vue') },
    { path: '/history/import', component: () => import('./import/ImportScreen.vue') },
    { path: '/history/:run/replay', component: () => import('./history/ReplayScreen.vue'), props: withRun },
    { path: '/history/:run/debrief', component: () => import('./debrief/DebriefScreen.vue'), props: withRun },
    { path: '/history/:run/rework', component: () => import('./import/ReworkScreen.vue'), props: withRun },
    { path: '/compare', component: () => import('./compare/CompareScreen.vue') },
    { path: '/learn', component: () => import('./learn/LearnScreen.vue') },
    { path: '/plants', component: () => import('./plants/PlantsScreen.vue') },
    { path: '/plants/edit', component: () => import('./plants/SiteScreen.vue') },
    { path: '/trainees', component: () => import('./trainees/TraineesScreen.vue') },
    { path: '/record', component: () => import('./trainees/OwnRecordScreen.vue') },
    { path: '/editor', component: () => import('./editor/EditorScreen.vue') },
    { path: '/help/:page(.*)?', component: () => import('./help/HelpScreen.vue') },
    {
      path: '/instructor',
      component: () => import('./instructor/InstructorWindow.vue'),
      meta: { ownWindow: true },
    },
  ],
})
