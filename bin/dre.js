#!/usr/bin/env node
// The command when DRE is installed from its git URL. In a checkout, use packages/cli/bin/dre.js.
import "../dist/cli/bin/dre.js";
