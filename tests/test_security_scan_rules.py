"""The code rules. A line that ends in `!rule severity` must be reported, and no other line."""

import re

import pytest

import asdt

FLASK = """
import os, sqlite3, hashlib, random, ssl, yaml, jwt, requests as rq
import subprocess as sp
from pathlib import Path
from pickle import loads as thaw
from flask import Flask, request, render_template_string, send_file, redirect
from markupsafe import Markup
from Crypto.Cipher import AES, DES

app = Flask(__name__)
app.secret_key = "a guessable phrase"  # !hardcoded-credential high

@app.route("/user/<name>")
def user(name):
    db.execute(f"SELECT * FROM users WHERE name = '{name}'")  # !sql-injection critical
    query = "SELECT * FROM users WHERE 1"
    if name:
        query += " AND role = '%s'" % request.args.get("role")
    db.cursor().execute(query)  # !sql-injection critical
    db.execute("DELETE FROM {} ".format(request.form["t"]))  # !sql-injection critical
    db.execute(request.json["sql"])  # !sql-injection critical
    db.execute(lookup_sql(name))  # !sql-injection critical
    return f"<h1>Hello {name}</h1>"  # !unescaped-html medium

def lookup_sql(who):
    return "SELECT 1 FROM users WHERE name = '" + who + "'"

def find(conn, email, order):
    conn.execute("SELECT * FROM users WHERE email = '%s'" % email)  # !sql-injection medium
    conn.execute(f"INSERT INTO log (a, b) VALUES (1, '{email}')")  # !sql-injection medium
    conn.execute(f"SELECT * FROM users ORDER BY {order}")  # !sql-injection medium

def search(term, ids):
    db.execute("SELECT 1 FROM t WHERE a LIKE '%%%s%%'" % term)  # !sql-injection medium
    db.execute("SELECT 1 FROM t WHERE id IN (%s)" % ",".join(ids))  # !sql-injection medium
    return f"DELETE FROM t WHERE a = '{term}'"

def ping(host):
    os.system("ping " + host)  # !shell-injection critical

def archive(folder):
    command = f"tar cf out.tar {folder}"
    sp.run(command, shell=True)  # !shell-injection medium
    sp.call(["sh", "-c", command])  # !shell-injection medium

@app.post("/tools")
def tools():
    ping(request.args["host"].strip())
    data = request.get_json()
    eval(data["expression"])  # !code-injection critical
    thaw(base64.b64decode(request.cookies.get("s")))  # !unsafe-deserialisation critical
    yaml.load(request.data, Loader=yaml.UnsafeLoader)  # !unsafe-deserialisation critical
    render_template_string("<p>%s</p>" % data["p"])  # !template-injection critical
    Markup(data["p"])  # !unescaped-html medium
    send_file(os.path.join(UPLOADS, request.args["f"]))  # !path-traversal medium
    (Path("files") / data["f"]).read_text()  # !path-traversal medium
    upload = request.files["f"]
    upload.save("uploads/" + upload.filename)  # !path-traversal medium
    rq.get(data["url"])  # !ssrf medium
    return redirect(request.args.get("next", "/"))  # !open-redirect medium

def limit_password_attempts(email):
    return hashlib.sha1(email.encode()).hexdigest()

def run_command(command):
    os.system(command)  # !shell-injection medium

@cli.command()
def translate(language):
    os.system("pybabel init -l " + language)

def store(password):
    return hashlib.md5(password.encode()).hexdigest()  # !weak-password-hash high

def sign(data, key):
    DES.new(key)  # !weak-cipher medium
    AES.new(key, AES.MODE_ECB)  # !weak-cipher medium
    jwt.decode(data, options={"verify_signature": False})  # !token-unverified medium

def reset_token():
    return random.randint(0, 999999)  # !weak-random medium

def fetch(url, context):
    rq.post(
        url,
        verify=False,  # !tls-verification-off high
    )
    session = rq.Session()
    session.verify = False  # !tls-verification-off high
    context.verify_mode = ssl.CERT_NONE  # !tls-verification-off high
    if options.insecure:
        context.check_hostname = False  # !tls-verification-off low
    ssl._create_unverified_context()  # !tls-verification-off high

app.run(debug=True)  # !debug-server medium
"""

OTHER_PYTHON_FRAMEWORKS = """
from os import *
from django.http import HttpResponse
from sqlalchemy import text

def profile(request, name):
    User.objects.raw("SELECT * FROM u WHERE n = '%s'" % name)  # !sql-injection critical
    system(request.POST["command"])  # !shell-injection critical
    return HttpResponse("<b>" + request.GET["q"] + "</b>")  # !unescaped-html medium

@router.get("/items")
async def items(q: str, page: int, db=Depends(connect)):
    await db.execute(f"SELECT * FROM items LIMIT {page}")
    statement = text(f"SELECT * FROM items WHERE name LIKE '%{q}%'")
    await db.execute(statement)  # !sql-injection critical
    filters = []
    filters.append(f"name = '{q}'")
    await db.execute("SELECT * FROM t WHERE " + " AND ".join(filters))  # !sql-injection critical

def run(request):
    command = request.META["HTTP_COMMAND"]
    if command in ("exit", "quit"):
        return
    system(command)  # !shell-injection critical
    db.execute("SELECT 1 FROM t WHERE a = " + request.GET["identifier"])  # !sql-injection critical

def checked(request):
    order = request.GET["o"]
    if not order in ["asc", "desc"]:
        order = "asc"
    db.execute("SELECT * FROM t ORDER BY a " + order)
    if is_known(request.GET["host"]):
        system("ping " + request.GET["host"])  # !shell-injection medium

def converted(request):
    number = request.GET["n"]
    name = request.GET["name"]
    find(int(number))
    system("kill " + number)  # !shell-injection medium
    system("ls " + name.replace(";", ""))  # !shell-injection medium
    system("ls " + tidy(name))  # !shell-injection medium
    if name is not None and len(name) > 0 and name.strip() != "":
        system("ls " + name.lower())  # !shell-injection critical

class Users:
    def by_name(self, name):
        self.sql = f"SELECT * FROM users WHERE name = '{name}'"
        return self.db.execute(self.sql)  # !sql-injection medium
"""

SAFE_PYTHON = """
import ast, hashlib, os, shlex, subprocess, yaml, requests, random
from yaml import CSafeLoader as Loader
from flask import request

TABLE = "users"

@app.route("/<int:number>/<name>")
def view(number, name):
    "Never call eval(name) or os.system(name)."
    # pickle.loads(name)
    db.execute("SELECT * FROM users WHERE name = ?", (name,))
    db.execute(f"SELECT * FROM {TABLE} WHERE name = %s", [name])
    db.execute(f"SELECT * FROM users WHERE id = {number} LIMIT {int(request.args['n'])}")
    marks = ", ".join("?" for _ in request.args)
    db.execute(f"SELECT * FROM users WHERE id IN ({marks})", list(request.args))
    db.execute("SELECT * FROM users WHERE id IN (%s)" % ",".join(["?"] * len(name)), name)
    column = {"new": "created"}.get(name, "id")
    db.execute(f"SELECT * FROM users ORDER BY {column}")
    order = request.args["order"]
    if order not in ("asc", "desc"):
        abort(400)
    db.execute(f"SELECT * FROM users ORDER BY id {order}")
    query = f"SELECT * FROM users WHERE name = '{name}'"
    query = "SELECT 1 FROM users"
    db.execute(query)
    subprocess.run(["ls", name])
    subprocess.run("ls | wc", shell=True)
    os.system("ls " + shlex.quote(name))
    ast.literal_eval(name)
    model.eval()
    yaml.load(name, Loader=Loader)
    class Strict(Loader): ...
    yaml.load(name, Strict)
    yaml.safe_load(name)
    db.execute("SELECT {c} FROM users".format(c="id", unused=name))
    target = request.args["next"]
    redirect(target if is_safe_url(target) else "/")
    hashlib.md5(name, usedforsecurity=False)
    requests.get(f"https://api.example.com/users/{name}", verify=True)
    requests.get(f"{BASE_URL}/users/{name}")
    open(os.path.join(UPLOADS, secure_filename(name)))
    random.choice(name)
    app.secret_key = os.environ["SECRET_KEY"]
    if number:
        return {"greeting": f"Hello {name}"}, 200
    return f"<h1>{escape(name)}</h1>"
"""

EXPRESS = """
const { exec: run, spawn } = require("node:child_process");
const execute = util.promisify(require("child_process").exec);
const fs = require("fs"), path = require("path"), crypto = require("crypto");
const serializer = require("node-serialize");
const jwt = require("jsonwebtoken");

app.get("/user", async (req, res) => {
  const { name, file: wanted } = req.query;
  db.query(`SELECT * FROM users WHERE name = '${name}'`);  // !sql-injection critical
  let sql = "SELECT * FROM users WHERE id = ";
  sql += req.params.id;
  db
    .prepare(sql)  // !sql-injection critical
    .all();
  run("ping " + name, () => {});  // !shell-injection critical
  await execute(`ls ${name}`);  // !shell-injection critical
  spawn("ls", [name], { shell: true });  // !shell-injection critical
  eval(req.body.code);  // !code-injection critical
  new Function("x", name);  // !code-injection critical
  serializer.unserialize(req.cookies.profile);  // !unsafe-deserialisation critical
  fs.readFile(path.join(__dirname, wanted), done);  // !path-traversal medium
  await fetch(req.query.url);  // !ssrf medium
  res.redirect(req.query.url);  // !open-redirect medium
  User.findOne({ name: req.body.name });  // !nosql-injection medium
  ejs.render(name);  // !template-injection critical
  res.status(200).send("<h1>" + name + "</h1>");  // !unescaped-html medium
});
app.post("/raw", ({ body }, res) => eval(body.code));  // !code-injection critical

function hashPassword(text) {
  return crypto.createHash("md5").update(text).digest("hex");  // !weak-password-hash high
}
crypto.createCipheriv("aes-128-ecb", key, null);  // !weak-cipher medium
const sessionToken = Math.random().toString(36);  // !weak-random medium
jwt.sign(claims, "shhhhh");  // !hardcoded-credential high
new https.Agent({ rejectUnauthorized: false });  // !tls-verification-off high
process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = "0";  // !tls-verification-off high
box.innerHTML = "Hi " + location.hash.slice(1);  // !unescaped-html medium
"""

TYPESCRIPT = """
import * as cp from "child_process";
import { execSync as sh } from "node:child_process";
import { createHash } from "crypto";

export function convert(file: string, size: number): void {
  cp.exec(`convert ${file as string}`);  // !shell-injection medium
  sh(`sleep ${size}`);
  sh("cat " + file!);  // !shell-injection medium
  createHash("md5");
}
class Users {
  find(@Query("q") q: string) {
    return this.db.$queryRawUnsafe(`SELECT * FROM u WHERE n = '${q}'`);  // !sql-injection critical
  }
}
"""

REACT = """
const Comment = ({ body }) => (
  <p dangerouslySetInnerHTML={{ __html: body }} />  // !unescaped-html medium
);
const Clean = ({ body }) => <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(body) }} />;
"""

SAFE_JAVASCRIPT = """
const { exec, execFile } = require("child_process");
const fs = require("fs"), path = require("path");

app.get("/", (req, res) => {
  const name = req.query.name;
  // eval(name)
  console.log("eval(name)");
  /a+/.exec(name);
  pattern.exec(name + "x");
  db.query("SELECT * FROM users WHERE name = $1", [name]);
  db.query(sql`SELECT * FROM users WHERE name = ${name}`);
  db.query(`SELECT * FROM users WHERE id IN (${req.body.ids.map(() => "?").join(",")})`, ids);
  db.query("SELECT * FROM users WHERE name = " + db.escape(name));
  exec("ls -l");
  execFile("ls", [name]);
  setTimeout(() => go(name), 10);
  box.innerHTML = "";
  box.textContent = name;
  res.sendFile(name, { root: "public" });
  const file = path.resolve(ROOT, name);
  if (!file.startsWith(ROOT)) return res.end();
  fs.readFileSync(file);
  fetch(`https://api.example.com/${name}`);
  res.send({ greeting: "Hello " + name });
  new https.Agent({ rejectUnauthorized: true });
  jwt.sign(claims, process.env.JWT_SECRET);
});
"""

GO = """
package main

// 用户: text that is not ASCII must not shift what follows.
func user(w http.ResponseWriter, r *http.Request) {
    name := r.URL.Query().Get("name")
    query := fmt.Sprintf("SELECT * FROM users WHERE name = '%s'", name)
    rows, err := db.QueryContext(ctx, query)  // !sql-injection critical
    db.Query("SELECT * FROM users WHERE name = $1", name)
    db.Query("SELECT * FROM users WHERE name LIKE $1", "%" + name + "%")
    page, _ := strconv.Atoi(r.FormValue("page"))
    db.Query(fmt.Sprintf("SELECT * FROM users LIMIT %v", page))
    exec.Command("sh", "-c", "ping " + name)  // !shell-injection critical
    exec.Command("ping", name)
    os.ReadFile(filepath.Join(root, name))  // !path-traversal medium
    os.ReadFile(filepath.Join(root, filepath.Base(name)))
    http.Get(name)  // !ssrf medium
    http.Get("https://api.example.com/" + name)
}

func (s *Store) search(c *gin.Context, conn *sql.Conn, email string, id int64) {
    query := "SELECT * FROM users ORDER BY "
    query += c.Query("order")
    s.db.Raw(query)  // !sql-injection critical
    s.db.Exec("DELETE FROM users WHERE email = '" + email + "'")  // !sql-injection medium
    s.db.Exec(fmt.Sprintf("DELETE FROM users WHERE id = '%v'", id))
    os.Open(conn.Query("SELECT path FROM files"))
}

func connect(options Options) {
    config := &tls.Config{InsecureSkipVerify: true}  // !tls-verification-off high
    config.InsecureSkipVerify = options.Insecure
    if options.SkipChecks {
        config.InsecureSkipVerify = true  // !tls-verification-off low
    }
    token.SignedString([]byte("a guessable phrase"))  // !hardcoded-credential high
    token.SignedString([]byte(os.Getenv("KEY")))
}
"""

JAVA = """
class Users {
    @GetMapping("/user/{part}")
    String user(@RequestParam String name, @RequestParam Long id, @PathVariable String part) {
        String sql = "SELECT * FROM users WHERE name = '" + name + "'";
        statement.executeQuery(sql);  // !sql-injection critical
        jdbc.query("SELECT * FROM users WHERE name = ?", name);
        jdbc.query("SELECT * FROM users WHERE id = " + id);
        Runtime.getRuntime().exec("ping " + name);  // !shell-injection critical
        new File(ROOT, name);  // !path-traversal medium
        new File(ROOT, part);
        new URL(name).openStream();  // !ssrf medium
    }

    void doPost(HttpServletRequest request) {
        new ObjectInputStream(request.getInputStream());  // !unsafe-deserialisation critical
        String file = request.getParameter("file");
        if (file.contains("..")) throw new IllegalArgumentException();
        new File(ROOT, file);
    }

    byte[] hashPassword(String text) {
        Cipher.getInstance("DES");  // !weak-cipher medium
        Cipher.getInstance("AES/GCM/NoPadding");
        Algorithm.HMAC256("a guessable phrase");  // !hardcoded-credential high
        return MessageDigest.getInstance("MD5").digest(text);  // !weak-password-hash high
    }
}
"""

SPRING = """
management:
  endpoints:
    web:
      exposure:
        include: "*"  # !actuator-exposed high
other:
  include: "*"
  version: @project.version@
jwt:
  secret: shop-admin-secret  # !hardcoded-credential high
session:
  secret: ${SESSION_SECRET}
"""

PROGRAMS = {
    "main.go": GO,
    "Users.java": JAVA,
    "application.yml": SPRING,
    "flask_app.py": FLASK,
    "views.py": OTHER_PYTHON_FRAMEWORKS,
    "safe.py": SAFE_PYTHON,
    "server.js": EXPRESS,
    "server.cjs": EXPRESS,
    "server.ts": EXPRESS,
    "convert.ts": TYPESCRIPT,
    "comment.jsx": REACT,
    "comment.tsx": REACT,
    "safe.mjs": SAFE_JAVASCRIPT,
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_exactly_the_marked_lines_are_reported(tmp_path, name):
    source = PROGRAMS[name]
    (tmp_path / name).write_text(source)
    marked = {
        (number, *mark.groups())
        for number, line in enumerate(source.split("\n"), 1)
        if (mark := re.search(r" !([\w-]+) (\w+)$", line))
    }

    result = asdt.Team(tmp_path).run("security", "audit", mode="scan")

    findings = result.artifacts["security/scan"].payload["findings"]
    assert marked == {
        (line, item["rule"], item["severity"])
        for item in findings
        for line in (item["line"], *item.get("also_at", ()))
    }
