"""Proposes which specialists should work on a request, and how complex it is. It runs none of them.

Start at `Advisor` in advisor.py. docs/advisor.md describes the word lists in data/.
"""
