"""Finding and masking secrets. The samples are built from parts, so no scanner reports them."""

import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asdt.secrets import find_secrets, holds_secrets, mask_secrets
from asdt.secrets.by_context import MASK

NOISE = "q7Zr2Lm9Xc4Vb8Nk1Hs5Gd3Fw6Tj0PyA" * 4
PASSWORD = "hunter" + "2Blue"
HEADER, FOOTER = (f"-----{edge} RSA " + "PRIVATE KEY-----" for edge in ("BEGIN", "END"))


def base64url(text):
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


TOKENS = {
    "AWS access key": "AK" + "IA" + NOISE[:16].upper(),
    "GitHub token": "gh" + "p_" + NOISE[:36],
    "GitLab token": "gl" + "pat-" + NOISE[:20],
    "Slack token": "xo" + "xb-1234567890-1234567890-" + NOISE[:24],
    "Stripe key": "sk_" + "live_" + NOISE[:99],
    "SendGrid key": "S" + f"G.{NOISE[:22]}.{NOISE[:43]}",
    "Anthropic key": "sk-" + "ant-api03-" + NOISE[:90],
    "OpenAI key": "sk-" + "proj-" + NOISE[:100],
    "Google API key": "AI" + "za" + NOISE[:35],
    "npm token": "np" + "m_" + NOISE[:36],
    "Hugging Face token": "h" + "f_" + NOISE[:34],
    "JSON web token": ".".join(
        [base64url('{"alg":"HS256"}'), base64url('{"sub":"1"}'), NOISE[:43]]
    ),
}
ASSIGNMENTS = [
    ("app.py", 'DB_PASSWORD = "§"'),
    ("app.py", "connect(user='me', passwd='§')"),
    ("app.py", 'app.config["SECRET_KEY"] = "§"'),
    ("app.py", 'api_key: str = "§"'),
    ("app.py", 'os.getenv("JWT_SECRET", "§")'),
    ("app.py", 'if password == "§":'),
    ("app.js", "const secret = process.env.JWT_SECRET || '§';"),
    ("main.go", 'authToken := "§"'),
    ("app.json", '{"clientSecret": "§", "port": 1}'),
    ("pom.xml", "<password>§</password>"),
    (".env", "DB_PASS=§\r\nPORT=1\r\n"),
    ("compose.yml", "environment:\n  - POSTGRES_PASSWORD=§\n"),
    ("config.yaml", "db:\n  password: §  # production\n"),
    ("setup.ini", "password = §"),
    ("app.properties", "spring.datasource.password=§"),
    ("Dockerfile", "ENV API_TOKEN §"),
    ("deploy.sh", "export API_KEY=§ && mysql --password=§ db"),
    ("", "postgres://admin:§@db.internal/app"),
    ("", "Server=db;Password=§;Encrypt=true"),
    ("", "+DB_PASSWORD=§"),
    ("", "  password: §\n"),
    ("", "Authorization: Bearer §1234567"),
]


@pytest.mark.parametrize(("kind", "token"), TOKENS.items(), ids=TOKENS)
def test_a_known_token_is_found_whole(kind, token):
    text = f"İ first line\r\nuse {token} here"

    [secret] = find_secrets(text)

    assert (secret.kind, secret.line, secret.certain) == (kind, 2, True)
    assert text[secret.start : secret.end] == token


def test_a_token_found_by_both_format_and_name_is_one_certain_secret():
    [secret] = find_secrets(f'token = "{TOKENS["GitHub token"]}"')

    assert (secret.kind, secret.certain) == ("GitHub token", True)


@pytest.mark.parametrize(("path", "template"), ASSIGNMENTS)
def test_an_assigned_value_is_masked_and_nothing_else(path, template):
    text = template.replace("§", PASSWORD)

    assert mask_secrets(text, path=path) == template.replace("1234567", "").replace("§", MASK)
    assert not any(secret.certain for secret in find_secrets(text, path=path))


@pytest.mark.parametrize("path", ["", "app.py"])
@pytest.mark.parametrize(
    "text",
    [
        'password = request.form["password"]',
        "token: str",
        "password: SecretStr",
        "password = password1",
        "login(user, password=password)",
        "    api_key=settings.api_key,",
        "SECRET_KEY = os.environ['SECRET_KEY']",
        'PASSWORD_FIELD = "user_pw"',
        'RESET_PASSWORD = "reset_password"',
        '{"password": "Password", "token": "identifier", "js-tokens": "^4.0.0"}',
        'query = "password=" + password + "&user=" + user',
        'password = "${DB_PASSWORD}"',
        'api_key = "your-api-key-here"',
        "The password: it must be long. Keep the secret = the whole point.",
        "postgres://user:${PASSWORD}@db/app and https://host:8080/a@b",
        "gh" + "p_" + "x" * 36,
        f'if text.startswith("{HEADER}") and text.endswith("{FOOTER}"):',
    ],
)
def test_ordinary_code_and_prose_are_left_alone(text, path):
    assert mask_secrets(text, path=path) == text


def test_a_generated_key_is_masked_though_part_of_it_reads_like_a_template():
    assert (
        mask_secrets(f"SECRET_KEY = '{NOISE[:20]}%s$({NOISE[20:46]}'") == f"SECRET_KEY = '{MASK}'"
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_private_key_is_masked_line_by_line(line_end):
    lines = ["key: |", HEADER, f"{NOISE[:64]}", f"  {NOISE[1:65]}", "  AB==", FOOTER, "next: 1"]

    masked = mask_secrets(line_end.join(lines)).split(line_end)

    assert masked == ["key: |", HEADER, MASK, f"  {MASK}", f"  {MASK}", FOOTER, "next: 1"]


def test_a_private_key_is_masked_inside_json_and_when_cut_off():
    in_json = f'{{"private_key": "{HEADER}\\n{NOISE}\\n{NOISE}\\n{FOOTER}\\n", "id": 1}}'
    cut_off = f"{HEADER}\n{NOISE}\n{NOISE[:40]}\n(output cut)"

    assert mask_secrets(in_json) == in_json.replace(f"{NOISE}\\n{NOISE}", MASK)
    assert mask_secrets(cut_off) == f"{HEADER}\n{MASK}\n{MASK}\n(output cut)"


FRAGMENTS = st.sampled_from(
    [
        *TOKENS.values(),
        *(template.replace("§", PASSWORD) for _, template in ASSIGNMENTS),
        *(HEADER, FOOTER, NOISE, MASK, PASSWORD, "password", "TOKEN", "://a:", "@h"),
        *"=:\"' \n\r;",
    ]
)


@given(
    st.lists(FRAGMENTS | st.text(max_size=3)).map("".join), st.sampled_from(["", "a.py", ".env"])
)
def test_masking_keeps_the_lines_and_is_idempotent(text, path):
    masked = mask_secrets(text, path=path)

    assert masked.count("\n") == text.count("\n")
    assert mask_secrets(masked, path=path) == masked


@pytest.mark.parametrize(
    "path",
    [".env", "api/.ENV.local", "prod.env", "keys/id_rsa", "a.PEM", ".npmrc", ".aws/credentials"],
)
def test_credential_files_are_known_by_name(path):
    assert holds_secrets(path)


@pytest.mark.parametrize(
    "path",
    [".env.example", ".env.local.Sample", "id_rsa.pub", "env.py", "secrets.py", "credentials.py"],
)
def test_templates_and_code_are_not_credential_files(path):
    assert not holds_secrets(path)


@pytest.mark.parametrize(
    ("name", "value", "printed"),
    [
        ("MAIL_API_KEY", NOISE[:32], NOISE[:32]),
        ("npm_config__authToken", NOISE[:20], NOISE[:20]),
        ("AWS_SECRET_ACCESS_KEY", f"/K{NOISE[:20]}/{NOISE[:9]}", f"/K{NOISE[:20]}/{NOISE[:9]}"),
        ("PGPASSWORD", "correct horse battery", "correct horse battery"),
        ("DB_PASS", "p@ss\\w0rd!", "p%40ss%5Cw0rd%21"),
        ("DB_PASS", "p@ss\\w0rd!", "p@ss\\\\w0rd!"),
        ("DATABASE_URL", f"postgres://app:{PASSWORD}@db/app", PASSWORD),
        ("SIGNING_KEY", f"{NOISE[:30]}\r\n{NOISE[5:40]}\r\n", NOISE[5:40]),
    ],
)
def test_a_secret_variables_value_is_masked_but_is_no_finding(monkeypatch, name, value, printed):
    text = f"got '{printed}' instead"
    assert mask_secrets(text) == text
    monkeypatch.setenv(name, value)
    assert (mask_secrets(text), find_secrets(text)) == (f"got '{MASK}' instead", [])


def test_a_value_that_a_test_runner_shortened_is_masked(monkeypatch):
    monkeypatch.setenv("GH_TOKEN", NOISE[:30])
    assert mask_secrets(f"'{NOISE[:12]}...{NOISE[17:30]}'") == f"'{MASK}...{MASK}'"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PWD", "/Users/Ann/shop2"),
        ("OLDPWD", "/Users/Ann/shop2"),
        ("GIT_AUTHOR_NAME", "Ann Smith the 3rd"),
        ("AUTHOR", "ann.smith1984"),
        ("USE_AUTH", "true"),
        ("SSH_AUTH_SOCK", "/tmp/ssh-Xk29/agent.41"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/home/ann/gcp-2024.json"),
        ("POSTGRES_PASSWORD", "postgres"),
        ("SECRET_KEY", "test-secret-key"),
        ("CACHE_KEY", "linux-build"),
        ("MAX_TOKENS", "10000000"),
        ("KEYBOARD_LAYOUT", "dvorak-intl-2"),
        ("AUTH_URL", "https://login.example.com/oauth2"),
        ("API_URL", "https://api.example.com/v2"),
    ],
)
def test_an_ordinary_variables_value_is_left_alone(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert mask_secrets(f"got {value} instead") == f"got {value} instead"
