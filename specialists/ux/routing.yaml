# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
threshold: 0.3
terms:
  people struggling: >
    gave up, giving up, can not work out, can not figure, can not read, can not see, no idea what, no idea where,
    not sure what, not clear, unclear, painful, pain, hopeless, mess, horrible, awful, terrible, hate, complain*,
    pleasant, delight*, easy, readable, legible, tiny, squint, buried, hidden, wall of, wrong button, keep hitting,
    keep pressing, keep clicking, never notice, never finish, halfway, half way, stuck?, my mum, my mother, my dad,
    grand*, beginner, non technical, ordinary people, shoppers?, no sabe, no queda claro, nao sabe, facil, dificil,
    baffl*, fiddly, gibberish, intimidat*, stumble, struggle, can not tell, nobody can tell, nobody notices,
    no clue, do not see, keep missing, hard on, tedious, at glance, scannable, usabil*, user s point,
    lio, se lia, no se enter*, nadie encuentra, nadie entiende, ninguem acha, ninguem entende,
    confus*, lost?, can not find, never find, nobody finds, no one finds, hard to, difficult to, give up,
    abandon*, drop off, drop out, bounce, frustrat*, annoy*, overwhelm*, clutter*, cramped, crowded,
    clunky, awkward, unintuitive, intuitive, unusable, unreadable, ugly, dated, messy, cryptic, miss?,
    by accident, accidental*, by mistake, do not notice, do not understand, do not realise, do not know?,
    too many clicks, too many steps, discoverab*, friction, friendl*, easier, simpler, clearer,
    obvious, feel?, elderly, older people, first time, confund*, se pierd*, no encuentr*, no entiend*,
    dificil de, sin querer, por error, mas facil, mas clar*, amigable, se perde*, nao encontr*,
    nao ach*, nao entend*, desist*, sem querer, por engano, mais facil, mais clar*, amigavel, poluid*, feo, feio
  screens and controls: >
    mouse, thumb, finger, touch, pinch, zoom, sideways, hover, focus?, widget, chart?, calendar?, grid, gallery,
    preview, badge, slider, editor?, display?, overview, timeline, interface, ui, portal, icon, tapping, raton,
    calendario?, interfaz,
    screen?, page?, view?, form?, wizard, dashboard, modal?, dialog, popup?, panel, sidebar, menu, navigation,
    nav, navbar, tab?, toolbar, button?, dropdown?, picker, toggle, checkbox, card?, banner?, toast, tooltip,
    breadcrumb, landing, homepage, home page, carousel, drag, swipe, tap, click?, scroll*, gesture,
    pantalla?, pagina?, vista, formulario, boton*?, pestana, barra, tela?, painel, botao?, botoes, aba,
    arrastr*, arrast*, clic, clique
  flows and states: >
    flow, journey, onboarding, first run, walkthrough, step by step, empty state, loading state,
    error state, skeleton, spinner, progress?, undo, confirmation?, interaction, experience, checkout?,
    information architecture, nothing in it, no results, flujo, recorrido, estado vacio, experiencia,
    por pasos, fluxo, jornada, estado vazio, em etapas, desfazer, deshacer, bienvenida, boas vindas
  how it looks: >
    modernis*, moderniz*, nicer, prettier, beautiful, clean look, eyes, bright, glare, fit on, look and feel,
    would look, should look, phone, mobile, tablet, celular, movil, bonit*,
    redesign*, layout, look like, looks?, visual*, style?, styling, theme, dark, palette, colour, color,
    font, typograph*, spacing, hierarchy, responsive, small screen, on phone, on mobile, design system,
    token?, consistent, inconsistent, wireframe, mockup, prototype, brand*, polish, arrange*, redisen*,
    redesenh*, aspecto, apariencia, aparencia, estilo, tema, oscuro, escuro, colores, cores, tipograf*,
    jerarquia, hierarquia, responsiv*, en movil, no celular, maqueta, leiaute
  what it says: >
    wording, microcopy, copy?, label?, error message, message?, tone, jargon, reword, phrase, say?,
    call to action, plain language, texto?, mensaje?, mensagem?, mensagens, redaccion, redacao, tono, rotulo
