import '@fontsource-variable/inter/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { listen } from './bridge'
import { ignoreSecondClicks } from './double-clicks'
import { router } from './router'
import { useNotices } from './stores/notices'
import { useQuestions } from './stores/questions'
import './styles/theme.css'
import './styles/base.css'

const app = createApp(App).use(createPinia()).use(router)
// A failed call in any handler, hook or watcher ends up in front of the user.
app.config.errorHandler = (error) => useNotices().fail(error)
listen('navigate', (route) => void router.push(route))
router.afterEach(({ path }) => {
  useNotices().arriveAt(path)
  useQuestions().withdraw()
})
ignoreSecondClicks()
app.mount('#app')
