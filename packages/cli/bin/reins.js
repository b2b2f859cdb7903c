#!/usr/bin/env node
// Committed, because a package manager links the command before anything is built.
import "../dist/main.js";
