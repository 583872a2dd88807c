"""Find the UI libraries that a project declares, or that its pages load."""

import json
import re

_UI_PACKAGE = re.compile(
    r"react|react-native|preact|vue|svelte|solid-js|lit|next|nuxt|astro|@angular/(?:core|material)"
    r"|tailwindcss|daisyui|bootstrap(?:-vue)?|react-bootstrap|reactstrap|bulma|unocss|antd"
    r"|styled-components|@emotion/(?:react|styled)|@(?:mui|material-ui)/(?:material|core|joy)"
    r"|@(?:chakra-ui|headlessui|heroicons|carbon|primer|fluentui|ionic|heroui)/(?:react|vue)"
    r"|@mantine/core|radix-ui|@radix-ui/themes|react-aria(?:-components)?|vuetify|quasar|naive-ui"
    r"|element-(?:ui|plus)|prime(?:vue|react|ng)|bits-ui|lucide-\w+|alpinejs|htmx\.org|jquery"
    r"|@hotwired/(?:stimulus|turbo)|@picocss/pico|@nuxt/ui|@shopify/polaris"
)
_LIBRARY_IN_URL = re.compile(
    r"(?<![a-z])(bootstrap|tailwind|bulma|htmx|alpine|jquery|font-?awesome|materialize|pico)"
    r"(?:css|js|\.org)?[\w@./-]{0,60}?(?:\.css|\.js|\.com|@\d)"
)
_SCRIPT_OR_LINK_TAG = re.compile(r"<(?:script|link)\b[^<>]{0,400}")


def declared_packages(manifest: str) -> set[str]:
    try:
        data = json.loads(manifest)
        sections = ("dependencies", "devDependencies", "peerDependencies")
        return {
            name
            for section in sections
            for name, version in data.get(section, {}).items()
            if not version.startswith(("workspace:", "file:", "link:"))
        }
    except (ValueError, AttributeError, RecursionError):
        return set()


def is_ui_package(name: str) -> bool:
    return bool(_UI_PACKAGE.fullmatch(name))


def loaded_libraries(page: str) -> set[str]:
    return {
        match[1]
        for tag in _SCRIPT_OR_LINK_TAG.findall(page)
        if (match := _LIBRARY_IN_URL.search(tag))
    }
