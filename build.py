#!/usr/bin/env python3
"""Build, serve or test Outwit: `python3 build.py [serve|test]`."""

import os
import sys

if sys.hexversion < 0x030B0000:
    sys.exit("Outwit needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "py"))

from outwit_site import main

sys.exit(main())
