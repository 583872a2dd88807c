# Where this specialist takes part in deliveries and reviews.
phases:
  experience: {reads: [pm/requirements]}
parts:
  accessibility:
    files: ["**/*.{html,htm,jsx,tsx,vue,svelte,astro,css,scss,jinja,jinja2,j2,hbs,ejs,erb,njk,twig}"]
    needs_reviewer: true
    tools: [{mode: scan, only_if_routed: false}]
