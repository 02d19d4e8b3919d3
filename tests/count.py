"""count.py BROKEN REPORT... sums JUnit reports. A runner that broke counts as a failure."""
import sys
from pathlib import Path
from xml.etree import ElementTree

passed = failed = 0
for report in map(Path, sys.argv[2:]):
    cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    outcomes = [{child.tag for child in case} for case in cases]
    failed += sum(bool(tags & {"failure", "error"}) for tags in outcomes) if cases else 1
    passed += sum(not tags & {"failure", "error", "skipped"} for tags in outcomes)
failed = max(failed, int(sys.argv[1]))
print(f"{passed} passed, {failed} failed")
sys.exit(failed > 0)
