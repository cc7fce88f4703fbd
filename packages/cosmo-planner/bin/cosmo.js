#!/usr/bin/env node
// Package managers link a command only if its file exists at install time, which in a clone is before the build.
import { runInProcess } from '../dist/cli.js';

await runInProcess();
