"""How the time to mask hostile text grows with its size: ten times the text, in one run."""

import time

from asdt.secrets import mask_secrets

SMALL, LARGE = 100_000, 1_000_000
HEADER, FOOTER = (f"-----{edge} RSA " + "PRIVATE KEY-----" for edge in ("BEGIN", "END"))
BODY = "q7Zr2Lm9Xc4Vb8Nk1Hs5Gd3Fw6Tj0PyA" * 2 + "\n"
WORDS = ("password=", 'token="', "a", "sk-", "eyJ", ".eyJ", "://a:", "://a:b@", "key ", "1:AA")
# What the text starts with, and what is then repeated.
CASES = {
    **{word: ("@ .eyJ ", word) for word in WORDS},
    "key headers": ("", HEADER),
    "keys with no footer": ("", f"{HEADER}\n{BODY}"),
    "whole keys": ("", f"{HEADER}\n{BODY}{FOOTER}\n"),
    "one endless key": (f"{HEADER}\n", BODY),
    "a header, then blanks": (HEADER, " \n"),
    "a header, then dashes": (f"{HEADER}\n{BODY}", "-"),
}


def masking_seconds(start: str, unit: str, size: int) -> float:
    text = start + unit * (size // len(unit))
    times = []
    for _ in range(3):
        started = time.process_time()
        mask_secrets(text)
        times.append(time.process_time() - started)
    return min(times)


ratios = []
for name, case in CASES.items():
    small, large = masking_seconds(*case, SMALL), masking_seconds(*case, LARGE)
    ratios.append(large / small)
    print(f"{name:24}{large * 1000:6.0f} ms a megabyte, {ratios[-1]:5.1f} times the time")
print(f"worst: {max(ratios):.1f} times (linear is 10, quadratic 100; target under 20)")
