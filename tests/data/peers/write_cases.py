#!/usr/bin/python3
"""Writes diagnostics.cases, inference.cases and comparison.cases without using the product.

Needs Debian's python3-sklearn, python3-statsmodels, python3-nltk and python3-scipy.
"""

import comparison
import diagnostics
import inference
from case_file import CaseFile

for module in (diagnostics, inference, comparison):
    with CaseFile(module.__name__) as out:
        for section in module.SECTIONS:
            section(out)
