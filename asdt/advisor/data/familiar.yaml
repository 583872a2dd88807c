# Written by benchmarks/routing_train.py. Edit its data, not this file.
stems: >
  0 1 2 200 3 4 5 8 a abando able about abre abused accent accept acces accesi access accoun aceita
  aceite acepta acessa acesso acros actual add addres adicio admin admini adr after again agains
  agenda agree ahora ainda al algo algori alguie alguma all allow along alread altera altern aluno
  ambien amenaz an anade and anothe answer ante antigo any anyone anythi aos aparec api aplica
  aponta app approa archit archiv are aren around arquit arquiv arregl as ask assess at atuali audit
  aument autent authen author automa avalia aviso back backlo backup bad balanc banco bank banner
  base basket batch be becaus been before behalf behavi behind being below best better betwee biblio
  billin blank block bom book bookin both boton branch break bring browse bug build buildi bundle
  bus busca busine but button by cache cada cadast calcul calend call cambia cambio campo can cancel
  card carry case caso catalo catego caught causa cause celula change changi chart chave check
  checki checko choose ci circul claro clave clear cli click client clinic close closed cobert code
  codeba codigo coding colour column com comand come comman commen commit como compan compar compla
  comple compon compra compro comuni con config confir confus conseg conser consum conta contac
  contad contai contin contra contri contro conver convie cookie cope copia copy core correc correo
  corrig cost could count coupon cover covera crash crea create creden cria criter critiq cron csv
  cualqu cuando cupon curren custom cut d da dado das dashbo data databa date dato day de deberi
  debug decide decima defaul define del delete delive demai depend deploy depoi deprec descar descon
  descri descue desde desenh design detail deve device devolu devuel dia difere diff differ digest
  digita dime direcc direct disena disk diz do doc docker docstr docume doe doesn doing domain don
  donde done dos down downlo draft draw drop duplic e each edit editin editor ejecut el elige else
  em email emplea empty en encryp encuen end endpoi engine enough entien entrar entre entreg enviro
  error es escape escolh escrev escrib escrit especi espera essa esta estado estao este evalua even
  event every everyb everyo everyt everyw exampl exchan exist existe existi exit expire explai
  export expose expres factor factur fail failin fake fall fase faz featur fecha feed fetch few fica
  field figure fila file filter filtro find finish first fiscal fit five fix flag flaky flow fluxo
  foi folder for fora form forma format formul forty forum found four frame fresh friend from front
  fuera full funcio game gap gasto gb genera geocod get gift github give glance go goe going good
  google green grey grown guarda guest guide hacer half hand handle hang happen hardco has hash
  hasta have hay haz header health help helper her here hidden hide histor hit hold home hook horari
  hour how html http hundre i icon id idea identi if ignore image impede implem import in includ
  index inicio inject input inside instal instea integr inteir intent interf into introd invest
  invita invoic is isn isso issue it item iten its javasc job json just justif jwt keep key kind
  know known la label lancam laptop las last later layer layout leak leave lector left let librar
  librer lighte like limite line linha link list lista listad listin live ll lo load loaded loadin
  local lock log logged loggin logic login long longer look lookup los lose losing m machin mai mail
  main make manual many map mark markdo mas match matchi me mean mejor melhor member memori memory
  meno mensag menu merge mesmo messag metric micros migra migrat mile minute missin mobile mode
  model module modulo moment monoli monore monta month more mostra move movil much mucho multi must
  my na nada name nao navega necesi need negati negoci nested networ never new newcom next nightl no
  nobody node nombre nome normal nos nossa nosso not nota note nothin notice notifi now nuevo number
  numero nunca o oculta of off offer offlin old older on onboar once one only onto opcoe open openin
  opinio option or order organi os other otro our out output outro outsid over overni own owner
  packag pagame page pagina pago paid panel pantal paquet para parall parame parar parent parser
  parte partne party passwo pasta patche path patien pause pay paying paymen pdf pedido pela people
  per permis permit person pesqui pessoa phone photo php pick pin plain plan planil plano player
  playwr please podem poder podria point pollin ponla por port post postco postgr prd precio precis
  price pricin primei print priori privat pro proble proces produc produt profil progra projec
  projet promis proof proper propoe propon propos protec prove provid proyec prueba public publis
  pueda puede pull put py quai qual qualqu quando que quebra queda quem querem quero query questi
  queue quiero raise random rate rather re reach read readab reader readin readme real really rebuil
  recarg receip receiv recipe recome recomm reconc record recupe recurr red redact redesi redise
  redond refact refere refund region regist regra regres reject relato releas remind remove rename
  render reorde reorga replac repo report reposi reques requir requis resear reserv reset resolv
  rest restri result retrie retry return review revisa rewrit right rodar role room rotate row rule
  run runboo s safe sair sale same sample save saved say schedu scope screen script scroll se search
  second secret sectio securi see segura seguro self sem semana send sendin senha sent sentid separa
  serve server servic servid sesion sessio set severa share shared sharin she shell shift ship
  shippi shop shoppe short should show si sign signed simpli sin since sincro single sistem site six
  size skip small smalle sms so solo some someon someth somewh soport sort source spec spell split
  spread sql sqlalc staff standa start state stay step stick still stock stolen stop storag store
  stored string stripe struct su subir submit subscr succes sugges suite summar suppor survey sus
  sustit swap switch sync system t tab table tag take talk tamper tap tarea tarjet task team tela
  telefo tell tem templa ten tenant term test teste text than that the their them then there these
  they thi thing think third thirty those thousa three throug ticket tiempo tiene time tiny title
  titulo to tocar toda todo togeth token too tool total touch track transa transf transl tre trust
  try turn tutori twelve twice two type typo ultima um uma un una under unit up update upgrad upload
  url us usa usabil usar use used user using uso usuari v1 valida valor value variab vario vazia ve
  vece vended ver verify versao versio vez video view viewer visita visito voce vuelva vulner wake
  walk wall want wareho was way we web webhoo websoc weekly well were what whatev when where whethe
  which while who whole why will window wirefr with withou wizard wordin work worker workfl workin
  worksp worth would write writte wrong xml y yaml year yet you your zero
