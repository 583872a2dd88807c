# Written by benchmarks/routing_train.py. Edit its data, not this file.
stems: >
  0 1 10 2 20 200 3 30 4 40 404 5 500 8 a abando able about abre abrir abused accent accept acces
  accesi acceso access accoun aceita aceite acepta acessa acesso acha acresc acros action actual add
  added adding addres adicio adivin admin admini adr after again agains age agenda agree agrega
  ahora ainda al album algo algori alguem alguie alguma alguna all allow allowe along alread altera
  altern aluno ambien amenaz amigo an anade anadir and anothe answer ante antigo anunci any anybod
  anyone anythi ao aos aparec apart api aplica aponta app append approa approv apunta archit archiv
  are area aren argume around arquit arquiv arregl arrive articl as ask asking assess at atra attach
  atuali audit audito aument aunque autent auth authen author automa avalia averig aviso away back
  backen backgr backlo backup bad badge balanc banco bank banner bar base based bash basket batch be
  becaus been before behalf behave behavi behind being belong below best better betwee biblio big
  bigges billin bin binary blank blind block board bom book bookin bot botao both boton botone box
  branch break bring broken browse bug build buildi built bump bun bundle bus busca buscad busine
  but button by c cache cachin cada cadast caduqu calcul calend call callba caller callin camara
  cambia cambie cambio caminh campo can cancel card carpet carrin carrit carry cart case cashie caso
  catalo catch catego caught causa cause celula centra centre cerrar chain change changi charge
  chart chat chave check checki checko choose chunk ci circul claim claro clas classe clave clean
  clear cli click client clinic close closed cobert code codeba codigo coding cola collab collea
  collec coloca color colour column com comand come coment comma comman commen commit common commun
  como compan compar compla comple compon compra compro comput comuni con conexi config confir
  confus connec conseg conseq conser consol consta consul consum conta contac contad contai contin
  contra contri contro conver convie cookie cope copia copiar copied copy copyri core corner correc
  correo corrig corrup cost could count counte countr coupon cover covera cpu crash crashe crea
  create creati creden credit cria criter critiq cron csv cuadra cual cualqu cuando cuenta cupon
  curren custom cut d da dado damage dame das dashbo data databa date dato day de dead deberi debug
  decide decima decisi defaul define deixa dejalo del delete deleti delive demai demo depend deploy
  depoi deprec descar descob descon descri descue desde desenh design deskto despue detail deve
  deveri device devolu devuel dia diagno dialog did difere diff differ digest digit digita dime
  direcc direct direto disagr discou disena disk diz do doc docker docstr docume doe doesn doi doing
  domain don donde done door dos dot double down downlo draft draw driver drop dropdo dua dump
  duplic e each edge edit editar editin editor ejecut el elemen eleven elige else em email emplea
  emptie empty en encryp encuen end endpoi engine englis enlace enough entera entien entire entrar
  entre entreg entry envia enviad envio enviro errata erro error es escape escolh escopo escrev
  escrib escrit especi espera essa esta estado estamo estao este estoqu etique eu evalua even event
  evento ever every everyb everyo everyt everyw eviden exampl except exchan exempl exist existe
  existi exit expect expens expire expiry explai explic export expose expres extens extrac eye
  factor factur fail failed failin fake fall falla false falta fase faz featur fecha fechar fed feed
  feel fetch few fica ficar field figure fila file filter filtro find findin finish first fiscal fit
  five fix fixe flag flaky flow fluxo foi folder follow footer for fora form forma format formul
  fortun forty forum foto found four frame free fresh frete friend from front fuera full funcio
  functi game gap gasto gb genera gente geocod get gift git github give glance go goe going good
  google got gps grafic grande graphq green grey groupe grown guarda guest guide habria hacemo hacer
  had half hand handed handle hang happen hardco harden has hash hasta have haven hay haz he head
  header health help helper her here hidden hide histor hit hold holdin holida home hook horari host
  hostil hour how html http hundre i icon id idea identi ids if ignore image img impede implem
  import imposs improv in includ indepe index infini inform inheri inicio inject input inside instal
  instea instru integr inteir intent interf intern into introd invali invent invest invita invoic is
  isn isso issue it item iten its itself javasc job json just justif jwt keep keepin key keyboa kind
  know known la label lancam laptop large las last later lay layer layout leak leave lector ledger
  leer left leitor length ler let lettin librar librer lighte like limit limite line linha link lint
  linter list lista listad listen listin live ll llegan lo load loaded loadin local lock lodash log
  logged loggin logic login long longer look lookup loop los lose losing lost lower m machin made
  mai mail main mainta mainte make mandan manipu manual many map mapa marcar mark markdo mas match
  matchi matter me mean median mejor mejora melhor member memori memory meno mensag mensaj menu
  merge mes mese mesmo messag metric micros mid migra migrat mil mile millio minute minuto mira mis
  mismo missin mistak mobile mock mode model modela modo module modulo moment monoli monore monta
  month more mornin most mostra move movil moving much mucho muda muestr multi multip mundo must mvp
  my na nada nadie name nao navega necesi need negati negoci neighb nessa neste nested networ never
  new newcom newlin next nice nightl ningue no nobody node nombre nome none normal nos nossa nosso
  not nota note nothin notice notifi novo now nueva nuevo null num numa number numero nunca o object
  oculta of off offer office offlin old older on onboar once one online only onto opcion opcoe open
  openin opinio option or ordena order organi orm os other otra otro ou ought our out output outra
  outro outsid over overfl overla overni overwr own owner packag padrao pagame page pager pagina
  pago paid panel pantal paquet para parall parame parar parent parser part parte partne party pas
  pasar paso passa passar passin passo passwo pasta patch patche path patien pause pay paying paymen
  pdf pedido pela pelo pena people per percen perdem perder perfil permis permit person pesqui
  pessoa phone photo php pick picker pickin pide pie pin piped pipeli pixel place plain plan planil
  plano player playwr please plugin plural pode podem poder podria point pointe pollin pon ponla por
  port portal post postco postgr postin prd precio precis prefer pressi presup price pricin primar
  primei primer princi print printe priori privat pro probar proble proces procur produc produt
  profes profil progra progre projec projet promis proof proper propoe propon propos propri protec
  prove provid proxim proxy proyec prueba public publis pueda puedan puede pueden pull push put py
  python quai qual qualqu quando que quebra queda quem querem querer quero query questi queue quiere
  quiero quital quote race raise random rate rather rating re reach react read readab reader readin
  readme real really reason rebuil recarg receip receiv recipe recome recomm recomp reconc reconn
  record recupe recurr red redact redesi redi redise redond reescr reestr refact refere refres
  refund region regist regra regres reject relato releas rememb remind remove rename render reorde
  reorga repeti replac repo report reposi reprod reques requir requis resear reserv reset resolv
  respon rest restab restar restau restor restri restru result resume retrie retry return review
  revisa rework rewrit right risky roadma rodar role romper room rotate round route row rule run
  runboo s sabe saca safe sai saida sair salary saldo sale salen same sample saniti save saved say
  scan schedu schema scope screen script scroll se search second secret sectio secure securi see
  seguir segura seguro self seller sellin sem semana send sendin senha sensit sent sentid separa ser
  serve server servic servid sesion sessio set settin setup seven severa shape shard share shared
  sharin she shell shift ship shippi shop shoppe short should show shown si side sign signat signed
  signin sigue silent simpli sin since sincro single sistem site six size skip skippe slot slow slug
  small smalle sms so sobe solo some somebo someon someth someti somewh son soport sort sorted
  sortin source spacin spec speed spell split splitt spread sql sqlalc sqlite staff standa start
  state statu stay stderr stdin step stick still stock stolen stop storag store stored storie straig
  strang strate stream string stripe struct su suban subir subjec submit subscr succes sugges suite
  suma summar suppli suppor surnam survey surviv sus sustit svelte swap switch sync syntax system t
  tab table tablet tag take talk tamper tap tapala tarea tarefa tarjet task teache team tecla tela
  telefo tell tem templa tempo ten tenant term termin test teste tester text texto than that the
  their them themse then there these they thi thing think third thirty those though thousa thread
  threat three throug throw thumbn ticket tiempo tienda tiene till time timest tiny tira title
  titulo tmp to tocar toda today todo togeth token told tomorr too tool total touch touche traceb
  track tracki traili transa transf transl tre treat trim troca trocar troubl true trust try tudo
  turn tutori twelve twice two type typo ui ultima ultimo um uma un una under unders undo unit
  unknow unread until unused up update upgrad upload url us usa usabil usado usar use used user
  userna using uso usuari v1 vai valida valor value variab vario vazia ve vece venda vended venta
  ver verdad verify versao versio vez video vier view viewer visibl visita visito vite voce volunt
  vs vuelva vulner waitin wake walk wall want wareho warnin was way we web webhoo websit websoc week
  weekly well were what whatev when whenev where whethe which while who whoeve whole why widget wiki
  will win window wirefr with withou wizard word wordin work worker workfl workin worksp worst worth
  would write writte wrong xml y ya yaml year yet you your zero zone
