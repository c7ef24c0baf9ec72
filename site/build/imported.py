"""Finds which files of the standard library each tier of imports in /job/tiers.json brings in."""

import json
import sys
from importlib import import_module

with open("/job/tiers.json") as file:
    tiers = json.load(file)

for tier, names in tiers.items():
    for name in names:
        if name in sys.modules and sys.modules[name].__spec__ is None:  # see sitecustomize.py
            del sys.modules[name]
        import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    tiers[tier] = sorted(file.partition(".zip/")[2] for file in files if ".zip/" in file)

with open("/job/tiers.json", "w") as file:
    json.dump(tiers, file)
