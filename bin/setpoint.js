#!/usr/bin/env node
import { launch } from '../scripts/launch.js'

launch(process.argv.slice(2))
