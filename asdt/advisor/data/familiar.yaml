# Written by benchmarks/routing_train.py. Edit its data, not this file.
stems: >
  0 000 1 10 2 20 200 3 30 4 40 404 5 500 8 a abando able about abre abrir abused accent accept
  acces accesi acceso access accide accoun aceita aceite acepta acessa acesso acha achiev aconte
  acresc acros act action actual adapta adapte add added adding addres adicio adivin admin admini
  adr afford after again agains age agenda agree agreed agrega ahora ainda ajuda ajusta al album
  algo algori alguem alguie algum alguma alguna all allow allowe almace along alread altera altern
  aluno ambien amenaz amigo an anade anadir and anothe answer ante antigo anunci any anybod anyone
  anythi anywhe ao aos aparec apart api aplica aponta app append applic approa approv apunta arabic
  archit archiv are area aren argume around arquit arquiv arregl arrive articl as ask asking assess
  assume at atra attach atuali audit audito aument aunque autent auth authen author automa availa
  avalia averig aviso away back backen backgr backlo backup bad badge baffle balanc banco bank
  banner bar base based bash basket batch be becaus been before beginn behalf behave behavi behind
  being belong below best better betwee biblio bien big bigges billin bin binary blank blind block
  board bom book bookin bot botao both boton botone box branch break bring broke broken browse bug
  build buildi built bump bun bundle bus busca buscad busine but button buyer by c cache cachin cada
  cadast caduqu calcul calend call callba caller callin camara cambia cambie cambio caminh campo can
  cancel card carpet carrin carrit carry cart case cashie caso catalo catch catego caught causa
  cause celula centra centre cerrar certif chain change changi channe charge chart chat chave check
  checki checko choose choosi chunk ci circul cita claim claro clas classe clave clean clear cli
  click client clinic close closed club cobert cobrar code codeba codigo coding coisa cola collab
  collea collec coloca color colour column com comand come comeca coment coming comma comman commen
  commit common commun como compan compar compla comple compon compra compro comput comuni con
  conexi config confir confus connec conseg conseq conser consol consta constr consul consum conta
  contac contad contai conten contin contra contri contro conver convie cookie cope copia copiar
  copie copied copy copyri core corner correc correo corrig corrup cosa cost could counci count
  counte countr coupon cover covera cpu crash crashe crea create creati creden credit cria criter
  critiq cron csv cuadra cual cualqu cuando cuatro cuenta cupon curren custom cut d da dado damage
  dame danger das dashbo data databa date dato day de dead deberi debug decide decima decisi defaul
  define defini deixa dejalo del dele delete deleti delive demai demo depend deploy depoi deprec
  descar descob descon descri descue desde desenh deserv design deskto despue detail deve develo
  deveri device devolu devuel dia diagno dialog did die diez difere diff differ digest digit digita
  dime direcc direct direto disagr discou disena disk displa distin diz do doc docker docstr docume
  doe doesn doi doing domain don donde done donor door dos dot double down downlo draft draw driver
  drop dropdo dua dueno dump duplic e each easier easy edge edit editar editin editor ejecut el
  elegir elemen eleven elige else em email empeza emplea employ empres emptie empty en encryp encuen
  end endere endpoi engine englis enlace enough entend entera entien entire entra entrad entrar
  entre entreg entry envia enviad envio enviro errata erro error es escape escolh escopo escrev
  escrib escrit especi espera essa esta estado estamo estao estar este estoqu etique eu europe
  evalua even event evento ever every everyb everyo everyt everyw eviden exampl except exchan exempl
  exist existe existi exit expect expens expire expiry explai explic export expose expres extens
  extrac eye factor factur fail failed failin fake fall falla fallin false falta far fase faz fazer
  featur fecha fechar fed feed feel fetch few fica ficar field figure fila file filter filtro find
  findin finish first fiscal fit five fix fixe flag flaky flow fluxo foi folder follow footer for
  fora foreve form forma format formul fortun forty forum foto found four frame free fresh frete
  friend from front frozen fuera fuga full funcio functi game gap gasto gb genera gente geocod get
  gift git github give glance global go goe going good google got gps grafic grande graphq green
  grey groupe grow grown guarda guest guia guide habria hace hacemo hacer had haga half hand handed
  handle hang happen hard hardco harden has hash hasta have haven hay haz hazlo he head header
  health help helper her here hidden hide hint histor hit hittin hold holdin holida home hook horari
  host hostil hour how html http hundre i icon id idea identi ids if ignore image img impede implem
  import imposs improv in inbox includ inclus indepe index infini inform inheri inicia inicio inject
  input inside instal instan instea instru integr inteir intent interf intern into introd invali
  invent invest invita invite invoic is isn isso issue it item iten its itself javasc job journa
  journe json jump june just justif jwt keep keepin key keyboa killed kind know known la label
  lancam land langua laptop large las last later lay layer layout le leak leave lector ledger leer
  left leitor length ler les let lettin lexer librar librer lighte like limit limite limpa line
  linha link lint linter list lista listad listen listin listo live ll llegan lo load loaded loadin
  loan local lock lodash log logged loggin logic login logo loja long longer look lookup loop los
  lose losing lost lower m machin made mai mail main mainta mainte make manage mandan manipu manual
  many map mapa maquin marcar march mark markdo mas match matchi matter may me mean median mejor
  mejora melhor member memori memory meno mensag mensaj menu merge mes mese mesmo messag metric
  mexer mi micros mid migra migrat mil mile millio minu minute minuto mira mis mismo missin mistak
  mobile mock mode model modela modern modo module modulo moment money monoli monore monta month
  more mornin most mostra move movil moving much mucho muda muestr multi multip mundo must mvp my na
  nada nadie name nao navega necesi need negati negoci neighb neithe nessa neste nested networ never
  new newcom newlin next nice night nightl ningue ningun no nobody node nombre nome none normal nos
  nossa nosso not nota note nothin notice notifi nova novo now npm nuestr nueva nuevo null num numa
  number numero nunca nurse o object obviou oculta of off offer office offlin old older on onboar
  once onde one online only onto opcion opcoe open openin opinia opinio option or ordena order
  ordina organi orm os other otra otro ou ought our out output outra outro outsid over overfl overla
  overni overwr own owner packag padrao pagame page pager pagina pago paid panel pantal paquet para
  parall parame parar parcei parent parser part parte partne party pas pasar paso passa passar
  passin passo passwo pasta patch patche path patien pause pay paying paymen pdf pedido pedir pela
  pelo pena people per percen perdem perder perfil perigo permis permit person pesqui pessoa petici
  phone photo php pick picker pickin pictur pide pie piece pin piped pipeli pixel place plain plan
  planil plano player playwr please plugin plural pnpm pode podem poder podria point pointe pollin
  pon ponla por port portal possib post postco postgr postin pouco power prd precio precis prefer
  pres pressi presup previe price pricin primar primei primer princi print printe priori privad
  privat pro probar proble proces procur produc produt profes profil progra progre projec projet
  promis proof proper propoe propon propos propri protec prove provid proxim proxy proyec prueba
  public publis pueda puedan puede pueden pull punto push put py python quai qual qualqu quando
  quanti que quebra queda quem querem querer quero query questi queue quicke quien quiere quiero
  quital quote race rail raise rama ran random rate rather rating re reach react read readab reader
  readin readme ready real really reason rebuil recarg receip receiv recipe recome recomm recomp
  reconc reconn record recove recupe recurr red redact redesi redi redise redond reescr reestr
  refact refato refere refres refund region regist regra regres regret reject relato releas reload
  rememb remind remove rename render reorde reorga repeti replac repo report reposi reprod reques
  requir requis resear reserv reset resolv respon rest restab restar restau restor restri restru
  result resume retrie retry return review revisa rework rewrit rid right risky roadma rodar role
  romper room rota rotate round route row rule run runboo s sabe sabien saca safe sai saida sair
  salary saldo sale salen same sample saniti sao satisf save saved say scan schedu schema scope
  score screen script scroll se search second secret sectio secure securi see seguir segura seguro
  select self seller sellin sem semana send sendin senha sense sensit sent sentid separa ser seria
  serve server servic servid sesion sessio set settin settle setup seven severa shape shard share
  shared sharin she shell shift ship shippi shop shoppe short should show shown shut si side sidewa
  sign signat signed signin sigue silent simple simpli sin since sincro single sistem site six size
  sketch skip skippe slot slow slug small smalle sms so sobe social sola solo some somebo someon
  someth someti somewh son soport sort sorted sortin source spacin spec specif speed spell split
  splitt spot spread sql sqlalc sqlite staff standa start state statu stay stderr stdin step stick
  still stock stolen stop storag store stored storie straig strang strate stream string stripe
  struct su suban subir subjec submit subscr succee succes sugges suite suma summar suppli suppor
  suppos surnam survey surviv sus sustit svelte swap switch sync syntax system t tab table tablet
  tag take talk tambie tamper tangle tap tapala tarea tarefa tarjet task tax teache team tecla tela
  telefo tell tem templa tempo ten tenant term termin test teste tester text texto than that the
  their them themse then there these they thi thing think thinki third thirty those though thousa
  thread threat three throug throw thumbn ticket tiempo tienda tiene till time timeou timer timest
  tiny tipo tira title titulo tmp to tocar toda today todo togeth token told tomorr too tool total
  touch touche traceb track tracki traili transa transf transl tre treat trim troca trocar troubl
  true trust try trying tudo turn turned tutori twelve twice two type typed typing typo ui ultima
  ultimo um uma un una under unders undo unit unknow uno unread until unused up update upgrad upload
  url us usa usabil usado usar use used user userna using uso usuari v1 vai valida valor value vamo
  variab vario vazame vazia ve vece venda vended venta ver verdad verify versao versio vez video
  vier view viewer visibl visita visito vite voce volunt vouche vs vuelva vulner wait waitin wake
  walk wall want wareho warnin was watche way we web webhoo websit websoc week weekly weight well
  went were what whatev when whenev where whethe which while who whoeve whole why widget wiki will
  win window wirefr wish with withou wizard word wordin work worked worker workfl workin worksp
  worst worth would write writte wrong wrote xml y ya yaml year yet you your zero zone zoom
