# What in a request calls for this specialist. routing-weights.yaml says how much each group counts.
only_for_code_changes: true
terms:
  parts of a program: >
    function, method, class, variable, endpoint, handler, parser, script, command, flag, option,
    argument, parameter, field, column, query, regex, loop, import, export, config*, setting, cron,
    job, cli, route, helper, type hint, lint*, warning, timeout, csv, json, pdf, button, filter,
    funcion, funcao, metodo, clase, comando, opcion, opcao, parametro, campo, columna, coluna, boton,
    botao, filtro
  a result to reach: >
    so that, so it, so they, instead, automatically, be able to, rather than, by default, whenever,
    when i, when you, when user, every time, para que, automaticamente, en lugar de, ao inves, cuando,
    quando, cada vez, sempre que
  planning the code: >
    implementation plan, plan implementation, plan change, which files, what files, break down,
    into tasks, steps to implement, how would you implement, where in code, walk me through code,
    how does, why does, plan de implementacion, plano de implementacao, que archivos, quais arquivos,
    en tareas, em tarefas, como funciona
