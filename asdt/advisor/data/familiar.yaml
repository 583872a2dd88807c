# Written by benchmarks/routing_train.py. Edit its data, not this file.
stems: >
  0 00 000 1 10 100 12 16 17 2 20 200 2022 25 3 30 31 4 40 404 412 45 5 50 500 60 7 8 80 8080 90 99
  a aba abando able about above abre abrir abused acaba acabam accent accept acces accesi acceso
  access accide accoun aceita aceite acepta acerta acessa acesso acha achiev aconte acopla acresc
  acros act action actual adapta adapte add added adding addres adicio adivin admin admini adr adult
  affect afford after aftern afterw again agains age agenda agent aggreg ago agora agree agreed
  agrega aguant ahi ahora ai ainda airflo ajuda ajusta ajuste al alarm album alcanc alert algo
  algori alguem alguie algum alguma algun alguna all allow allowe almace alone along alongs alphab
  alread also altera altern alumno aluno am ambien amenaz amigo amount an anade anadir analis analyt
  and androi anexo angula anidad annoyi ano anonym anothe answer ante antigo antigu anunci any
  anybod anyone anythi anywhe ao aos apaga apagar aparec apart api aplica aponta apostr app appear
  append apple applic appoin approa approv apunta aqui arabic archit archiv are area aren argume arm
  arm64 around arquit arquiv arrang arrast arregl arrive arrow articl artist as asiste ask asked
  asking assert assess assign assina assist assume async at atacar atende atra atrasa atribu attach
  attend atuali audit audito aula aument aunque autent auth auth0 authen author autoco automa autome
  autori availa avalia avatar averag averig aviso aware away aws ayudam b back backen backfi backgr
  backlo backof backup bad badge badly baffle baixa baixar baja balanc banco bank banner bar barcod
  barra base based baseme bash basket batch bate be becaus become been before beginn behalf behave
  behavi behind being believ belong below beside best beta better betwee biblio bien big bigges bill
  billin billio bin binari binary bio black blanco blank blind block blog bloque blueto blurry boa
  board boceto bom book booked bookin boolea boot borra bos bot botao both bother boton botone
  bottom bought bounda box br brace bracke branch brasil break breaki bring broke broken browse
  bucket budget bug build builde buildi built bulk bump bun bundle bus busca buscad buscar busine
  but button buy buyer by c cache cachin cada cadast cadena caduqu cafe calcul calend call callba
  called caller callin camada camara cambia cambie cambio came camera caminh campo can cancel candid
  cantid capa captur card care cargar cargo carpet carrin carrit carry cart cartao carve casa case
  cashie caso catalo catch catego caught causa cause celery celula cem cenari cent centra centre
  cero cerrar certai certif certo chain change changi channe charac charge chart chat chatbo chave
  check checke checki checkl checko child choice choke choose choosi chop chunk ci cien cifrad cinco
  circul cita claim claro clas clase classe clave clean clear cli click clicki client clinic clip
  clock close closed closin cloud cloudf club clue cluste cmd co cobert cobra cobrar cobre code
  codeba codigo coding coffee coisa cola colgad collab collea collec coloca color colour column com
  comand combin come comeca coment comerc coming comma comman commen commit common commun como
  compan compar compil compla comple compon compos compra compro compru comput comum comuni con
  concat conclu concre condit conect conexi confer confid config confir confli confus congel connec
  conseg conseq conser consol consta constr consul consum conta contac contad contai conten contin
  contra contri contro conver convie cookbo cookie coorde cope copia copiar copie copied copy copyri
  cor core corner correc correo corrid corrig corrup cortam cosa cost could couldn counci count
  counte countr coupon course court cover covera coveri cpf cpu crafte crash crashe crate crea
  create creati creden credit cree cria criter critiq cron csv ctrl cuadra cual cualqu cuando cuaren
  cuatro cubrel cuenta cumple cupon curly curren curso cursor custom cut cycle cypres d da dad dado
  daemon dag daily dale dalton damage dame danger dar das dashbo data databa datase date dato day
  dbt de dead debe deben deberi debug decemb decent decide decima decisi decode deep defaul define
  defini deixa deixar deja dejalo dejamo del delay dele delete deleti delive demai demo demues
  dentro depart depend deploy depoi deposi deprec depth desact descar descob descon descri descue
  desde desemp desenh deserv design desist deskto deslig despue dessa detail detect dev deve develo
  deveri device devolu devuel dez dia diagno dialog diario diary dice dictio did die diez difere
  diff differ diga digest digit digita dime direcc direct direto disagr discou disena dishon disk
  displa dispos distin divide dividi divisi diz django dni do doc docker docstr doctor docume doe
  doesn doi doing domain doming don donde done donor door doorbe dos dot double down downlo downti
  draft drag draggi draw drift drive driven driver drop dropdo droppe dry dua duckdb due dueno dump
  duplic durati during e each early earn easier easy eat ebook ecra edge edicio edit editar editen
  editin editor egg ejecut ejempl el ela ele electr elegir elemen eleven elige elija ella else em
  email emaile embuti emitir emoji empeza empiez emplea employ empres emptie empty en encodi encryp
  encuen end endere ending endpoi engine englis enlace enough enrolm entend enter entera entien
  entire entity entorn entra entrad entran entrar entre entreg entren entrie entry env envia enviad
  envio enviro enxerg equipo erase errado errata erro error es escape escola escolh escopo escrev
  escrib escrit esm eso especi espera esquec esquem essa esse esta estado estamo estan estao estar
  estari estava este estima estoqu estour etapa etique eu europe eval evalua even event evento ever
  every everyb everyo everyt everyw eviden ex exactl exager examen exampl except exchan exclui
  exempl exerci exist existe existi exit expand expect expens expira expire expiry explai explic
  export expose expres extens extern extra extrac extrat eye facil fact factor factur fail failed
  failin failur fake fala fall falla fallan fallin fallo false falta faltam famili family faq far
  fase faster favico favor favour faz fazer featur februa fecha fechar fed feed feedba feel fetch
  fetche few ffmpeg fica ficam ficar fichei ficher field fiftee fifty figure fila file filena fill
  film filter filtro final find findin fine finish fire firefo firing firmwa first fiscal fit five
  fix fixa fixe fixed fixtur flag flaky flat flight flip flippi float flow flujo flutte fluxo foi
  folder follow font food footer for fora force foreve forget forgot fork forkin form forma format
  formul fortun forty forum forwar fosse foto fotogr found four frame franch franqu free freeze
  fresh frete friday friend from front fronte frozen fuera fuga full fun funcao funcio functi fuso
  gain game gantt gap garant gasto gate gatewa gato gauge gb genera gente geocod geomet gera gerar
  german get gettin giant gift gimnas git github gitign give given glance glob global glove glucos
  go goal goe going good google gorout got gps gpx grafan grafic grande grant graph graphq green
  grey grocer group groupe grow growin grown guarda gues guessa guest guia guide guided gym ha habit
  habria hace hacemo hacer had haga half halfwa hambur hand handed handin handle handov handwr hang
  happen happil hard hardco harden hardly has hash hasta have haven having hay haz hazlo he head
  header headin headle health heard heart heartb heic help helped helper helpin her here heroku
  hidden hide hiding high hint his histor hit hittin hoje hold holdin hole holida home homewo homolo
  honest hook hopele hora horari host hosted hoster hostil hostna hotel hour house househ how html
  http hundre hurt hypoth i ical icon icone id idea identi idle ids if ignora ignore image imagem
  imagin img impede implem implic import imposs impost impres imprim improv in inbox includ inclui
  inclus incluy incogn indepe index indica indice infini inform ingest ingle ingred ingres inheri
  ini inicia inicio inject input inside inspec instal instan instea instru insura intege integr
  inteir intent interc intere interf intern interv into intro introd invali invent invest invita
  invite invoic involv ios ipad iphone ir is isn isolat isso issue it item iten its itself ja janela
  java javasc jeito jest job jogo join journa journe js json jump june junta just justif jwt kafka
  kanban kb keep keepin key keyboa keycha keyclo kick kid kill killed kind kiosk kit kitche know
  knowin known kotlin kubern la lab label lado lancam lancar land landlo langua lanzam laptop large
  las last later latera launch lay layer layout le leader leafle leak leap least leave leavin lector
  lectur ledger leer left legacy legend leitor leitur length ler les lesson let letra letter lettin
  levant levar level lexer lib libera librar librer libro licenc lift ligado light lighte like limit
  limita limite limpa line linea linha link lint linter list lista listad listed listen listin listo
  live livre ll llegad llegan llegar lo load loaded loader loadin loan local locale locals locati
  lock locked lodash log logado logged logger loggin logic logica login logo loja long longer look
  lookup loop los lose losing lost lot lote loud love low lower loyalt luego lune m machin made mai
  mail mailer main mainta mainte make making mal man manage managi mandan mandar manipu mano manten
  manual many mao map mapa maplib maquin marca marcar march marco mark markdo market mas match
  matche matchi math matric matrix matriz matter may mayore md me meal mean meant media median
  medica medico meet meilis meio mejor mejora melhor member memori memory mend meno mensag mensaj
  mentio menu merece merge mes mesa mese mesma mesmo messag met meta mete method metric meu mexer
  mezcla mi micros mid middle midnig might migra migrac migran migrat mil mile millio mine minha
  minimo minimu minu minute minuto mira mis mislea misma mismo misse missin misspe mistak mistur
  mitad mixpan mkdoc mobile mock mod mode model modela modelo modern modo module modulo moment
  monday money monito monoli monore monta month monthl mood morado more mornin moro most mostra
  motiva motor motori mouse move moved movil moving mqtt much mucho muda mudari muestr multi multip
  mum mundo music musica must mustn mvp my myself n na nada nadie name named nan nao nas nasty nat
  navega naviga near necesi need negati negoci neighb neithe nem nessa neste nested networ never new
  newcom newest newlin newsle next ni nice night nightl nine ningue ningun nivel no nobody node
  noite nombre nome nomina non none normal nos nosotr nossa nosso not nota note notebo nothin notice
  notifi nova novo now npm nuestr nueva nuevo null num numa number numero nunca nurse o object
  obliga obviou occasi ocr oculta odd of off offer office offlin offset often ofx ok old older on
  onboar once onde one online only ontem onto op opcao opcion opcoe open opened openin operat opinia
  opinio option or ordem ordena order ordina organi orient origin orm os oscuro other otra otro ou
  ought our out output outra outro outsid over overfl overla overni overvi overwr own owner oye
  pacien packag pad padrao padre pagame page pager pagina pago paid painel pairin palett panda panel
  pantal papel paper paquet para parada paragr parall parame parar parcei parcel parece parent
  parque parse parser part parte partid partir partit partne party pas pasa pasan pasar paso passa
  passar passe passin passke passo passpo passwo past pasta paste pasted pastin patch patche path
  patien pausa pause pay paying paymen payrol pc pdf pedido pedind pedir pela peligr pelo pena
  pensam people pequen per perceb percen perde perdem perder perfil perigo permis permit pero person
  perten peso pesqui pessoa petici pharma phase phone photo php pi pick picker pickin pickle pictur
  pide pie piece pierde pile pin piped pipeli pista pix pixel placa place plain plan planil planne
  planni plano plante plataf platfo play player playin playli playwr please plu plug plugin plural
  pnpm pod podcas pode podem podemo poder podria poe point pointe poke polar policy pollin pon
  pondri pone ponla pool pop popup por porque port porta portad portal portat portug possib post
  postco poster postgr postin postma pouca pouco power pr pra practi prd precio precis preco prefer
  premiu prepar pres presen pressi presup previe previo price pricin primar primei primer princi
  print printe printi priori prisma privad privat pro probar proble proces procur prod produc produt
  profes profil progra progre projec projet promet promis prompt proof proper propia propio propoe
  propon propos propri protec protob prove provee provid provin proxim proxy proyec prueba ps public
  publis pueda puedan puede pueden pull pulsar punto pupil push puso put puttin py pytest python q
  qr quai qual qualit qualqu quando quanti quarte que quebra queda quedan quedar quedo quem querem
  querer queria quero query questi queue quick quicke quicks quien quiere quiero quiet quit quital
  quiz quote quoted race rail raise rama ran random range rank rapido rara raro raspbe rate rather
  rating raton raw razona re reach reacha react read readab reader readin readme ready real really
  rearra reason rebuil recarg recebe receip receiv recept receta recien recipe recipi recoge recome
  recomm recomp reconc reconn record recorr recove recupe recurr red redact redeem redese redesi
  redi redire redise redo redond redsy redux reembo reescr reestr refact refato refaz refere referr
  refres refund refuse region regist regra regres regret regrou rehaz reinte reject relato releas
  reliab rellen reload rely rememb remind remove rename render renomb rent reopen reorde reorga
  repair repart repeti repite replac repo report reposi repres reprod reques requir requis resche
  resear reserv reset reshap resize resolv resour respec respon respue rest restab restar restau
  restor restri restru result resume retrie retry return reveal revenu revien review revisa revise
  revisi revoke revoki reword rework rewrit rich rid right ring risky rival roadma robo roda rodand
  rodape rodar rol role romper room rota rotar rotate rotati roteir roubad rough round roundi route
  router routin row rs ruff ruim rule run runboo runner runnin ruta s s3 sabe saber sabien saca
  sacar saem safari safe sai saida sair sala salary saldo sale salen salida salir salon salta salvo
  same sample saniti sao satisf save saved saving saw say saying scale scan scanne scanni scenar
  schedu schema scheme school scope score scorin scrape screen script scroll scrub sdk se seam
  search seat second secret sectio secure securi see seed seeing seen segfau segred seguin seguir
  segund segura seguri seguro sei select self sell seller sellin sem semana semico send sendin senha
  sense sensib sensit sensor sent sentid sentry separa sequen ser seria serie serve served server
  servic servid sesion sessao sessio set settin settle setup seu seven severa sh shaky shape shard
  share shared sharin she sheet shell shift ship shippe shippi shop shoppe shoppi short shortc
  shorte shortl should show shown shuffl shut shutti si side sideba sidewa siempr siendo sign signal
  signat signed signin sigue siguen silent simple simpli simula sin since sincro single sistem sit
  site sitema situac six sixty size sketch skip skippe sleep slice slider slip slot slow slug slugif
  small smalle sms snapsh so sobe sobre social socio sola sold solo solved solver soma some somebo
  someho somem someon someth someti somewh son song soport sort sorted sortin sound source spacin
  spanis spark spec specif speech speed spell spelli spend spin spinne split splitt spot spread
  sprint sprite sql sqlalc sqlite squash src staff stage stagin stale stall stand standa star start
  starte starti startu starve stat state statem statu stay stderr stdin step stick still stock
  stolen stop stoppe storag store stored storef storie straig strang strate streak stream street
  string stripe struct stuck studen stumbl su sua suban subcom sube subir subjec submit subscr
  substi subtit succee succes sugere sugges suit suite sum suma summar suppli suppor suppos sure
  surnam survey surviv sus suspen sustit svelte svg swap switch symlin sync syntax system t ta tab
  tabela tabla table tablet tag take taken taking tal talk tamanh tambem tambie tamper tangle tap
  tapala tarda tarde tarea tarefa target tarjet task tauri tax te teache team techni tecla teclad
  teenag tela telefo tell tem temo templa tempo tempor tempte ten tenant tenemo tener tenga tengo
  tentat ter term termin terraf test teste tester text texto tf than that the their them theme
  themse then therap there thermo these they thi thin thing think thinki third thirty those though
  thousa thread threat three throug throw throwi thumbn thursd tick ticket tidy tiempo tienda tiene
  tienen tilde tile till time timeou timer timest timeta timezo tiny tipo tira title titulo tmp to
  toca tocar toda todavi today todo togeth toggle token told tolera toml tomorr too took tool toolba
  top toque total touch touche tour trabaj traceb track tracke tracki trade traili train transa
  transc transf transl transp trap trata travel tre treat tree treino trial trim trimes trip troca
  trocad trocar troubl true trust try trying ts tsx tudo tuesda tunnel turn turned turnin tutor
  tutori tv twelve twenty twice twilio two type typed typing typo ui ultima ultimo um uma un una
  undefi under unders undo unidad unique unit unknow unlock uno unread uns untang until unused unzip
  up update upgrad upload url us usa usabil usable usado usage usamo usan usar use used user userna
  using uso usuari utc utcnow util uuid ux v1 v2 va vacia vacio vai vale valid valida valor value
  vamo van vanish vao varia variab varian variav vario vault vazame vazia ve vea vece vecino venda
  vended vender vendor venta ventan veo ver verdad verdic verifi verify versao versio vet vez veze
  video vier vierne view viewed viewer visibl visita visiti visito vista visual vite vivir vivo voce
  voiceo volta volume volunt vouche vs vue vuelta vuelva vuelve vulner wait waitin waitli wake walk
  wall walled wallet want wareho warn warnin was watch watche way we wear weathe web webhoo websit
  websoc week weeken weekly weigh weight weird welcom well went were what whatev when whenev where
  whethe which while white whiteb who whoeve whole why wide widget wifi wiki will win window wipe
  wire wirefr wish wishli with withou wizard won word wordin work worked worker workfl workin workou
  worksp world worrie worst worth would wouldn wrappi write writin writte wrong wrote x xml y ya
  yaml yarn year yester yet yjs yml yoga you your yourse z zero zigbee zip zone zoom zsh
