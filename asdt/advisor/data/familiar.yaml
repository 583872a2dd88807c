# Written by benchmarks/routing_train.py. Edit its data, not this file.
stems: >
  0 00 000 1 10 100 12 14 140 16 17 19 1970 2 20 200 2022 2024 24 25 3 30 30s 31 3d 4 40 404 412 43
  45 48 5 50 500 6 60 600 7 8 80 8080 9 90 900 94 95 99 a aa aba abando able about above abre abrir
  abused acaba acabam accent accept acces accesi acceso access accide accord accoun aceita aceite
  aceler acepta acepte acerta acessa acesso acha achar achiev aconte acopla acresc acros act action
  active activi actual ad adapta adapte add added adding addres adicio adivin admin admini adopt adr
  adult affect afford after aftern afterw again agains age agenci agenda agent agente aggreg ago
  agora agpl agree agreed agrega aguant ahi ahora ai ainda airflo ajuda ajusta ajuste al alarm album
  alcanc alert algo algori alguem alguie algum alguma algun alguna all allow allowe almace alone
  along alongs alphab alread also alter altera altern alumno aluno am ambien amenaz amigo amount an
  anade anadir analis analyt anchor and androi anexo angula anidad animat annoy annoyi ano anonym
  anothe answer ante antigo antigu anunci any anybod anymor anyone anythi anywhe ao aos apaga apagar
  aparec apart aparte api aplica aponta apostr app appear append apple applic appoin approa approv
  apunta aqui arabic archit archiv are area aren argume arm arm64 arma around arquit arquiv arrang
  arrast arredo arregl arrive arrow articl artist as asiste ask asked asking assert assess assign
  assina assist assume ast async at atacar atende atra atrasa atribu attach attemp attend attrib
  atuali audio audiob audit audito aula aument aunque autent auth auth0 authen author autoco automa
  autome autori availa avalia avatar averag averig aviso aware away awkwar aws axe ayuda ayudam b
  back backen backfi backgr backlo backof backup backwa bad badge badly baffle baffli baixa baixar
  baixo baja balanc banco bank banner bar barcod barra base based baseme bash basket bat batch bate
  bateri batter be bearer beat becaus become been before beginn behalf behave behavi behind being
  believ bell belong below bem beside best beta better betwee biblio bien bienve big bigger bigges
  bike bill billin billio bin binari binary bindin bio birth birthd bisies bit black blanco blank
  blind blob block blocke blocki blog bloque blow blueto blurry boa board boceto body bom book
  booked bookin bookma boolea boot borra borrow bos bot botao both bother boton botone bottom bought
  bounda box br brace bracke branch brand brasil breadc break breaki brief bring broke broken broker
  browse browsi bucket budget bug build builde buildi built bulk bullet bump bun bundle bus busca
  buscad buscar busine but button buy buyer by byte c cache cachin cada cadast cadena caduqu cafe
  caixa caja calcul calend call callba called caller callin calmer camada camara cambia cambie
  cambio came camera caminh campo can canal cancel candid cantid canva capa captur car card care
  carer cargar cargo carous carpet carreg carrin carrit carry cart cartao carve casa case cashie
  casino caso catalo catch catego caught causa cause cdn cedilh celery cell celula cem cenari cent
  centra centre cep cero cerrar certai certif certo chain chama change changi channe chapte charac
  charge chart chat chatbo chave cheape check checkb checke checki checkl checko child childr choice
  choke choose choosi chop chunk ci cien cifrad cinco circul cita claim clara claro clas clase
  classe clave clean clear cleare cli click clicka clicki client climb clinic clip clippy clock
  clone close closed closin cloud cloudf club clue cluste cmd co cobert cobra cobrar cobre cobro
  cockpi code codeba codigo coding coffee cofoun coisa cola cold colgad collab collea collec collid
  coloca color colour column coluna com comand combin come comeca coment comerc coming comma comman
  commen commit common commun como compan compar compat compil compla comple compon compos compra
  compro compru comput comum comun comuni con concat concer conclu concre concur condit conect
  conexi confer confid config confir confli confor confun confus congel connec conseg consen conseq
  conser consid consol consta constr consul consum conta contac contad contai contar conten contin
  contra contri contro conver convid convie convin convit cookbo cookie cookin coorde coordi cope
  copia copiar copie copied copy copyin copyri cor core corner correc correo corrid corrig corrup
  cortad cortam cosa cost could couldn counci count counte counti countr couple coupon courie course
  court cover covera coveri cpf cpu crafte crash crashe crate crea create creati creden credit cree
  cria criar criter critiq cron cronom crumpl css csv ctrl cuadra cual cualqu cuando cuaren cuatro
  cubre cubrel cuenta cumple cup cupon cupone curl curly curren curso cursor custom cut cycle cypres
  d da dad dado daemon dag daily dale dalton damage dame danger dar dark das dashbo data databa
  datase date dato day dbt de dead deadli deadlo deal debe deben deberi debug decemb decent decide
  decima decisi declar declin decode decoup deep defaul defect define defini deixa deixar deja
  dejalo dejamo del delay dele delete deleti delive demai demasi demo demues dentro depart depend
  deploy depoi deposi deprec depth derrub desact descar descob descom descon descri descue desde
  desemp desenh deserv desfaz design desist deskto deslig desliz despue dessa destin detail detect
  dev deve develo deveri device devolu devolv devtoo devuel dez dia diagno diagra dialog diario
  diary dice dictio did didn die diez difere diff differ diga digest digit digita dime diner dinhei
  direcc direct direto disabl disagr discon discor discou discov discus disena dishon disk displa
  dispos dist distin divide dividi divisa divisi diz django dni do doc docker docstr doctor docume
  doe doesn dog doi doing dollar domain doming domini don donati donde done donor door doorbe dos
  dot double down downlo downti draft drag draggi draw drawer drawin drawn drift drive driven driver
  drop dropdo droppe dry ds dua duckdb due dueno dump duplic durant durati during e each earlie
  early earn easier easy eat ebook ecra ecs edge edicio edit editar editen editin editio edito
  editor effect egg eight ejecut ejempl el ela ele electr elegir elemen eleven elige elija elixir
  ella ello else em email emaile emaili embuti emit emitir emoji empeza empiez emplea employ empres
  emptie empty en enable encode encodi encryp encuen end endere ending endpoi enemie enforc engage
  engine englis enlace enough enrolm entend enter entera entien entire entiti entity entorn entra
  entrad entran entrar entre entreg entren entrie entry enumer env envia enviad enviar envio enviro
  enxerg epic epico episod equipo erase errada errado errata erro error es esa escala escape escena
  escola escolh escopo escrev escrib escrit esm eso espaco especi espera esquec esquem essa esse
  esta estado estamo estan estao estar estari estati estava este estima estoqu estour etapa etique
  etsy eu europe eval evalua even evenin event evento ever every everyb everyo everyt everyw eviden
  ex exactl exager exam examen exampl excel except exchan exclud exclui execuc execut exempl exerci
  exif exist existe existi exit expand expect expedi expens expira expire expiri expiry explai
  explic export expose expres extend extens extern extra extrac extrat eye facil fact factor factur
  fail failed failin failur fake fala falar falha fall falla fallan fallin fallo false falta faltam
  faltan famili family fan faq far fase faster fastes fatura favico favor favori favour faz fazer
  featur februa fecha fechar fed feed feedba feel feria feriad fetch fetcha fetche few fewer ffmpeg
  fiable fica ficam ficar fichei ficher ficou field fiftee fifty figure fila file filena filesy fill
  film filter filtro final find findin fine finger finish fire firefo firing firm firma firmwa first
  fiscal fish fit five fix fixa fixe fixed fixing fixtur flag flaky flashc flask flat flatma flatte
  flesh flicke flight flip flippi float flood floris flow flujo flutte fluxo fly focu foi fold
  folder folk follow font food footer for fora force foreve forget forgot fork forkin form forma
  format formul fortun forty forum forwar fosse foto fotogr found four frame franch frankf franqu
  free freela freeze fresh frete friday friend from front fronte frozen fuera fuga full fun funcao
  funcio functi fuso fuzzy gain galler game gantt gap garant garden gasto gate gatewa gato gauge gb
  gem genera gente geocod geomet gera gerar gerent german gestor get gettin giant gibber gift gimnas
  girar giro git github gitign give given glance glob global glove glucos go goal godot goe going
  golden gone good google gorele gorout got gpl gps gpu gpx gradle grado grafan grafic grande grant
  graph graphq gratui green greet grey greyed gri grid grocer group groupe grow growin grown grpc
  guarda gues guessa guesse guessi guest guia guide guided gym gzip ha habit habria hace hacemo
  hacer had haga haircu half halfwa halvin hambur hammer hand handbo handed handin handle handli
  handov handwr hang happen happil happy hard hardco harden hardly has hash hasta have haven having
  hay haz hazlo he head header headin headle headph health heard heart heartb heic helm help helped
  helper helpfu helpin her here hereda heroku herram hesita hidden hide hiding high higher highli
  hint his histor hit hittin hoje hold holdin hole holida home homewo homolo honest hook hopele hora
  horari host hosted hoster hostil hostin hostna hotel hour house househ hover how hoy hr html http
  hub hueco huge human hundre hunt hurt hypoth i ical icon icone icono id idea idempo identi idle
  ids if ignora ignore image imagem imagen imagin img impede implem implic import imposs impost
  impres imprim improv in inbox includ inclui inclus incluy incogn increm indent indepe index indexa
  indexe indica indice indo infini inform ingest ingle ingred ingres inheri ini inicia inicio inject
  inner input ins inside inspec instal instan instea instru insura intege integr inteir intent
  intera interc intere interf intern interv into intro introd invali invent invest invita invite
  invoic involv ios ipad iphone ir is isn isolat isso issue it item iten iterat its itself ja janela
  japane jargon java javasc jeito jest job jogado jogo join journa journe js json judge juego jump
  jumper june junta junto just justif justo jwt k kafka kanban kb keep keepin key keyboa keycha
  keyclo keystr kick kid kill killed kind kiosk kit kitche know knowin known kotlin kubern la lab
  label labell lado lancam lancar land landed landin landlo langua lanzam laptop large las last late
  later latera launch lay layer layout le leader leadin leafle leak leap least leave leavin lector
  lectur ledger leer left leftov leg legacy legend legibl leitor leitur length lento ler les lesson
  let letra letter lettin levant levar level lexer lib libera librar librer libro licenc lifeti lift
  ligado light lighte like limit limita limite limiti limpa line linea linear linha link linked lint
  linter list lista listad listed listen listin listo litera little live lived livre ll llamad
  llegad llegan llegar llegue lleval lo load loaded loader loadin loan lobby local locale locall
  locals locati lock locked lockfi lodash log logado logged logger loggin logic logica login logo
  loja long longer look lookin lookup loop los lose losing lost lot lote loud love low lower lowerc
  loyalt lts luego lugar lune m mac machin made magico mai mail mailbo mailer main mainta mainte
  make making mal malfor man manage managi manda mandal mandan mandar manipu mano manten manter
  mantid manual many mao map mapa mapbox maplib maquin marca marcar march marco margin mark markdo
  marked market mas mask match matche matchi math matric matrix matriz matter may mayor mayore mb md
  me meal mean meanin meant media median medica medico meet meetin meilis meio mejor mejora melhor
  member memori memory mend meno mensag mensaj mensua mentio menu mercad mercha merece merge merged
  mergin mes mesa mese mesma mesmo messag met meta metade mete method metric metron meu mexer mezcla
  mi micros mid middle midnig mientr might migra migrac migran migrar migrat mil mile milest millio
  millon mine minha minimo minimu minor minu minute minuto mira mirar mirror mis misera mislea misma
  mismat mismo misse missin misspe mistak mistur mistyp mit mitad mixpan mkdoc mobile mock mod modal
  mode model modela modelo modera modern modo module modulo moment monday money mongo monito monoli
  monore monta montag montar month monthl mood morado more mornin moro most mostra motiva motor
  motore motori mouse move moved moveme mover movil moving mqtt much mucho muda mudar mudari muestr
  multi multip mum mundo mush music musica must mustn mutati mvp my myself n na nada nadie naive
  name named nan nao narrow nas nasty nat natura navega naviga near nearly necesi need needed negati
  negoci neighb neithe nem nessa nest neste nested networ never new newcom newest newlin newsle next
  nginx ni nice night nightl nine ningue ningun nivei nivel no nobody node noise noite nombre nome
  nomina non none normal nos nosotr nossa nosso not nota note notebo nothin notice notici notifi
  nova novo now npm nucleo nuestr nueva nuevo null num numa number numeri numero nunca nurse o
  object objeti obliga obra obviou occasi ocr oculta oculto odd of off offer office offlin offset
  often ofx ok old older on onboar once onde one online only ontem onto op opcao opcion opcoe open
  opened openin openst operat opinia opinio optimi option or ordem ordena order orderi ordina org
  organi orient origin orm os oscuro other otra otro ou ought our oursel out outbox outgoi outgro
  outlin output outra outro outsid over overfl overha overla overni overvi overwh overwr own owner
  oye pacien packag packet pacote pad padloc padrao padre pagame pagar page pager pagina pago pague
  paid painel painfu pairin palavr pale palett panda pane panel pantal papel paper paquet para
  parada paragr parall param parame parar parcei parcel parece parent parque parse parsed parser
  parsin part parte partid partie partir partit partne party pas pasa pasan pasar pasare paso passa
  passar passe passed passin passke passo passpo passwo past pasta paste pasted pastin patch patche
  path patien patter pausa pause paused pay paying paymen payout paypal payrol paysli pc pdf pedido
  pedind pedir pela peligr pelo pena pensam people pequen per perceb percen perde perdem perder
  perfil perfor perigo permis permit pero persis person perten peso pesqui pessoa pestan pet petici
  pharma phase phone photo photog php pi pick picked picker pickin pickle pictur pide pie piece
  pierde pile pin piped pipeli pista pivot pix pixel pizza placa place plain plan planif planil
  planne planni plano plant plante planti plataf platfo plausi play playba player playin playli
  playwr pleasa please plenty plu plug plugga plugin plural png pnpm pod podcas pode podem podemo
  poder podria poe point pointe poke polar policy pollin pon pondri pone ponla pool pop popup por
  porfa porque port porta portad portal portat portug positi possib post postal postco posted poster
  postgr postin postma pot pouca pouco power pr pra practi prd precio precis preco prefer premiu
  prepar pres presen preset pressi presup previe previo price pricin primar primei primer princi
  print printa printe printi priori prisma privad privat pro proban probar proble proces procur prod
  produc produt profes profil profit progra progre projec projet promet promis prompt proof proper
  propia propio propoe propon propos propri protec protob protot prove provee provid provin proxim
  proxy proyec prs prueba ps public publis pueda puedan puede pueden puedo pull pulsar punto pupil
  purcha purpos push pushe pushed puso put puttin py pytest python q qr quai qual qualit qualqu
  quando quanti quarte que quebra queda quedan quedar quedo quem querem querer queria quero query
  questi queue quick quicke quicks quien quiere quiero quiet quietl quiosq quit quita quital quitar
  quiz quote quoted rabbit race rail raise rama ran random range rank rapido rara raro raspbe rastre
  rate rather rating raton raw razona re reach reacha reachi react read readab reader readin readme
  ready real realis really rearra reason rebuil recarg recebe receip receiv recent recept receta
  recibi recien recipe recipi recoge recome recomm recomp reconc reconn record recorr recove recrea
  recupe recurr recycl red redact redeem redese redesi redi redire redise redo redond redsy redund
  redux reembo reempl reescr reestr refact refato refaz refere referr refill refres refund refuse
  region regist regra regres regret regrou rehaz rein reinte reject relati relato releas reliab
  rellen reload rely remain remapp rememb remind remode remove removi rename renami render renew
  renomb renome rent reopen reorde reorga rep repair repart repeat repeti repite replac replay
  replic replie repo report reposi repres reprod reques requir requis rerun resche resear resend
  reserv reset reshap resize resizi resolv resour respec respon respue rest restab restar restau
  restor restri restru result resume rethin retire retorn retrie retry return reused reve reveal
  revenu revien review revisa revise revisi revoga revoke revoki reward reword rework rewrit rich
  rid right ring risky rival roadma robo roda rodand rodape rodar rol role rompe romper room root
  rota rotar rotate rotati roteir roto roubad rough round roundi route router routin row rs rss ruff
  ruim rule run runboo runner runnin runtim rust rustdo ruta s s3 sabe saber sabien saca sacar saem
  safari safe sai said saida sair sala salari salary saldo sale salen salida salir salon salta
  salvar salvo same sample saniti santa sao satisf saturd save saved saving saw say saying scale
  scan scanne scanni scatte scenar schedu schema scheme school scope score scorin scramb scrape
  screen script scroll scrub sdk se seam search seat second secret sectio secure securi see seed
  seeing seekin seen segfau segred seguin seguir segund segura seguri seguro sei select self sell
  seller sellin sem semana semico semver send sendin senha sense sensib sensit sensor sent sentid
  sentry separa sequen ser seria serial serie serve served server servic servid sesion sessao sessio
  sessoe set settin settle setup seu seven severa sh shadow shaky shape shard share shared sharin
  sharp she sheet shell shift ship shippe shippi shop shoppe shoppi short shortc shorte shortl
  should show showin shown shuffl shut shutti si side sideba sidewa siempr siendo sign signal signat
  signed signin signo signup sigue siguen siguie silenc silent simila simple simpli simula sin since
  sincro single sirvan sistem sit site sitema sittin situac six sixty size sketch skip skippe sku
  slack sleep slice slide slider slip slot slow slug slugif small smalle smoke sms smtp snap snapsh
  snippe so sobe sobre social socio sofa sola sold solo soluci solve solved solver soma some somebo
  someho somem someon someth someti somewh son song soport sort sorted sortin sound source sozinh
  space spacin spanis spark spec specia specif speech speed spell spellc spelli spend sphinx spill
  spin spinne split splitt spot spread spring sprint sprite sql sqlalc sqlite squash src ssh sso
  staff stage stagin stale stall stand standa star stare start starte starti startu starve stat
  state statem static statu status stay stderr stdin step stick still stock stolen stop stoppe
  storag store stored storef storie story straig strang strate stray streak stream street stretc
  string strip stripe struct stuck studen studio stuff stumbl style su sua sub suban subcom sube
  subir subjec submit subscr substi subtit succee succes sucurs sugere sugges suit suite sum suma
  summar summer suport suppli suppor suppos sure surnam survey surviv sus suspen sustit svelte svg
  swap swappe swatch switch symbol symlin sync syntax system t ta tab tabela tabla table tablet tag
  taggin take taken taking tal talk tamanh tambem tambie tamper tangle tap tapala tarda tarde tarea
  tarefa target tarjet task tauri tax te teach teache team techni tecla teclad tecnic teenag tela
  telefo tell tem temo temp templa tempo tempor tempte ten tenant tenemo tener tenga tengo tentat
  ter term termic termin terraf terrib test teste tester testin text texto tf than that the their
  them theme themse then therap there thermo these they thi thief thin thing think thinki third
  thirty those though thousa thread threat three thrott throug throw throwi thumb thumbn thursd tick
  ticket tidy tie tiempo tienda tiene tienen tier tighte tilde tile till time timeli timeou timer
  timest timeta timezo tiny tip tipo tira tired title titulo tmp to toast toca tocar toda todavi
  today todo togeth toggle token tokeni tokyo told tolera toml tomorr tono too took tool toolba
  toolti top topic topo toque torren total touch touche tour town tra trabaj traceb track tracke
  tracki trade traduc trae trail traili train transa transc transf transi transl transp trap trata
  trava travel tray traz tre treat tree treino trial tried trigge trim trimes trimme trip trippi
  troca trocad trocan trocar troubl true trunca trust try trying ts tsx tudo tuesda tui tunnel turma
  turn turned turnin turno tutor tutori tv twelve twenty twice twilio two type typed typing typo u
  ui ultima ultimo um uma un una unchan undefi under undern unders undo unico unidad unique unit
  unknow unlock uno unread uns unsubs untang untest until unused unzip up update upgrad upload url
  us usa usabil usable usado usage usamo usan usar use used useful user userna using uso usual
  usuari utc utcnow util uuid ux v1 v2 va vacia vacio vaga vai vale valid valida valor value vamo
  van vanish vao var varia variab varian variav vario vault vazame vazia ve vea vece vecino vem ven
  venda vended vender vendor venta ventan veo ver verbos verdad verde verdic verifi verify versao
  verse versio versoe versu vet vez veze video vier vierne view viewed viewer virgin visa visibl
  visita visiti visito visive visor vista visual vite vitest vivir vivo vizinh voce voiceo volta
  volume volunt vote vouche vpn vs vue vuelta vuelva vuelve vulner wait waitin waitli wake walk
  walkth wall walled wallet wander want wanted wareho warn warnin was wasm watch watche wav way wcag
  we wear weathe web webdav webhoo webp websit websoc week weeken weekly weigh weight weird welcom
  well went were what whatev whatsa wheel when whenev where whethe which whiche while whispe white
  whiteb who whoeve whole why wide widget wifi wiki will win wind window winner winter wipe wire
  wirefr wish wishli with withdr withou wizard won word wordin work worked worker workfl workin
  workou worksp world worrie worst worth would wouldn wrap wrappe wrappi write writin writte wrong
  wrote x x86 xml y ya yaml yarn year yes yester yet yjs yml yoga you your yourse z zero zigbee zip
  zone zoom zsh zustan
