#!/usr/bin/env node
import { launch } from '../scripts/launch.js'
import { fail } from '../scripts/processes.js'

launch(process.argv.slice(2)).catch(({ message }) => fail(message))
