import { mount } from 'svelte'
import { setLanguage } from '@shared/messages'
import App from './App.svelte'
import { api } from './bridge'
import { setAppInfo } from './state/app-info'
import { loadSettings } from './state/settings.svelte'
import './ui/tokens.css'
import './ui/base.css'

const { settings, language, ...info } = await api.app.startUp()
setLanguage(language)
document.documentElement.lang = language.locale
loadSettings(settings)
setAppInfo(info)
mount(App, { target: document.body })
