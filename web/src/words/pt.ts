import type { Move, Player, Tower } from "hexad";
import { type BoardWords, signed } from "../boards/words";
import type { Words } from "./en";
import { explainer } from "./refusals";

const PLAYERS = { white: "Branco", black: "Preto" };
const PIECES = {
  pawn: "peão",
  rook: "torre",
  knight: "cavalo",
  bishop: "bispo",
  queen: "rainha",
  king: "rei",
};
const STATES = { playable: "", waiting: ", não cabe agora", dead: ", nunca mais vai caber" };
const LEVELS = ["Novato", "Aprendiz", "Casual", "Regular", "Hábil", "Forte", "Perito", "Mestre"];

const name = (player: unknown): string => PLAYERS[player as Player];
const colour = (player: Player): string => name(player).toLowerCase();
const movesAs = (height: unknown, piece: unknown): string =>
  `Uma pilha de ${height} anda como ${PIECES[piece as Tower["piece"]]}`;

const refusal = explainer({
  "not-a-move": () => "Isso não é um lance deste jogo.",
  "game-over": () => "A partida já terminou.",
  "too-long": (_, { limit }) => `Uma partida tem no máximo ${limit} lances.`,
  "off-board": () => "Isso fica fora do tabuleiro.",
  occupied: ([cell]) => `A casa ${cell} já está ocupada.`,
  "empty-reserve": (_, { player }) => `O ${name(player)} não tem mais discos para colocar.`,
  "no-tower": ([cell]) => `Não há pilha em ${cell}.`,
  "no-discs": () => "Um lance move pelo menos um disco.",
  "too-many-discs": ([cell], { height }) => `A pilha em ${cell} só tem altura ${height}.`,
  "wrong-pattern": ([from, to], { height, piece }) =>
    `${movesAs(height, piece)}, então não pode ir de ${from} para ${to}.`,
  blocked: ([cell]) => `A pilha em ${cell} está no caminho.`,
  "empty-target": ([cell]) => `A casa ${cell} está vazia, e uma pilha só pousa sobre outra.`,
  ko: () => "Não vale levar os mesmos discos de volta logo em seguida. É a regra do ko.",
  "not-straight": ([from, to]) => `${from} e ${to} não estão em linha reta.`,
  "wrong-length": (_, { length, count }) =>
    `A linha tem ${length} casas, mas o grupo precisa de ${count}.`,
  "not-in-hand": (_, { player, dice }) => `O ${name(player)} não tem o grupo ${dice}.`,
  rearranged: (_, { dice }) => `O grupo ${dice} deve ficar na ordem em que foi rolado.`,
  marker: ([cell]) => `O marcador bloqueia ${cell}.`,
  "misses-centre": ([cell]) => `O primeiro grupo deve cobrir o centro, ${cell}.`,
  "touches-nothing": () => "O grupo deve tocar um dado que já está no tabuleiro.",
  mismatch: ([cell, other], { face, neighbour_face }) =>
    `Dados que se tocam devem ser iguais: o ${face} em ${cell} tocaria o ${neighbour_face} em ${other}.`,
  "must-lay": () => "Só se pode passar quando nenhum grupo cabe.",
});

const board: BoardWords = {
  board: "Tabuleiro",
  players: PLAYERS,
  empty: "vazia",
  target: "destino válido",
  atFault: "causa da recusa",
  cancel: "Cancelar",
  refusal,

  tower: ({ discs, piece }) =>
    `pilha de ${discs.length} (${PIECES[piece]}), de baixo para cima ${discs.map(colour).join(", ")}`,
  reserve: (discs) => `${discs} na reserva`,
  kings: (scored, needed) => `reis: ${scored} de ${needed}`,
  placeOrPick: "Coloque um disco em uma casa vazia, ou pegue qualquer pilha.",
  pick: "A sua reserva acabou, então pegue qualquer pilha.",
  pickTarget: ({ discs, piece }) => `${movesAs(discs.length, piece)}. Escolha uma pilha destacada.`,
  noTarget: ({ discs, piece }) =>
    `${movesAs(discs.length, piece)}. Esta não alcança nenhuma outra.`,
  howMany: "Mover quantos discos?",
  discs: (count) => (count === 1 ? "1 disco" : `${count} discos`),

  die: ({ owner, face }) => `${face} ${colour(owner)}`,
  marker: "marcador",
  group: (dice, state) => `Grupo ${dice.join(", ")}${STATES[state]}`,
  total: (total, sum) =>
    total === sum ? `${sum}` : `${total} (${sum} ${signed(total - sum)} de komi)`,
  inHand: (total) => `soma ${total}`,
  pickGroup: "Pegue um grupo de dados da sua mão.",
  pickCell: "Agora escolha uma casa marcada.",
  fitsNowhere: "Este grupo não cabe agora. Tente uma casa para ver por quê.",
  line: (cells, dice) => cells.map((cell, index) => `${dice[index]} em ${cell}`).join(", "),
  turn: "Girar",
  arrange: "Ordenar",
  order: "Ordem dos dados",
  lay: "Colocar",
  mustPass: "Nenhum grupo cabe, então é preciso passar.",
  emptyHand: "Você já colocou todos os seus dados, então passa.",
  pass: "Passar",
};

const lift = (move: Move): string =>
  `${board.discs(move.discs)} de ${move.source} para ${move.target}`;

const order = (move: Move): string =>
  ({
    place: `coloque um disco em ${move.target}`,
    lift: `mova ${lift(move)}`,
    lay: `coloque ${board.line(move.cells, move.dice)}`,
    pass: "passe",
  })[move.kind];

export const PT: Words = {
  code: "pt",
  language: "Português",
  board,
  games: { sixmaking: "Six MaKING", sixthmaking: "Sixth MaKING", hatszog: "Hatszög" },
  game: "Jogo",
  kind: "Jogo",
  close: "Fechar",

  you: "você",
  friend: "seu amigo",
  levels: LEVELS,
  computer: (level) => `${LEVELS[level - 1]}, nível ${level}`,
  friendsTurn: "Vez do seu amigo",
  computersTurn: "Vez do computador",
  stalled: "O computador não consegue jogar",
  yourTurn: "Sua vez",
  turnOf: (player) => `Vez do ${player}`,
  thinking: "O computador está pensando…",
  atStart: "No início",
  after: (move) => `Depois de ${move}`,
  threat: (player, squares) => `O ${player} ameaça um rei em ${squares}!`,
  warnings: "Avisar de ameaça de rei",
  playFromHere: "Jogar a partir daqui",
  byLot: "Por sorteio, para um início equilibrado:",
  starts: (player) => `O ${player} começa.`,
  played: (player, move) =>
    ({
      place: `O ${player} colocou um disco em ${move.target}.`,
      lift: `O ${player} moveu ${lift(move)}.`,
      lay: `O ${player} colocou ${board.line(move.cells, move.dice)}.`,
      pass: `O ${player} não tinha onde colocar um grupo e passou.`,
    })[move.kind],
  scored: (player) => `Um rei pontuou para o ${player}, dono do disco do topo.`,
  hinted: (move) => `Dica: ${order(move)}.`,
  wins: (player) => `${player} vence`,
  draw: "Empate",
  endings: {
    king: ({ winner, points }) =>
      points > 1
        ? `O ${winner} fez ${points} reis.`
        : `Uma pilha de seis ou mais é um rei, e o disco do topo é do ${winner}.`,
    "no-move": ({ loser }) => `O ${loser} não tem nenhum lance válido.`,
    sum: ({ sums }) =>
      `Depois de dois passes, vence a menor soma na mão: ${sums[0]} contra ${sums[1]}.`,
    dice: ({ sums, counts }) =>
      `As somas são iguais, ${sums[0]} e ${sums[1]}, então vence quem tem menos dados: ${counts[0]} contra ${counts[1]}.`,
    unique: ({ winner, sums, dice }) =>
      `As somas são iguais, ${sums[0]} e ${sums[1]}, e as quantidades de dados também. ${winner} tem o menor número que falta ao outro: ${dice[0]} contra ${dice[1]}.`,
    equal: ({ sums }) =>
      `As somas são iguais, ${sums[0]} e ${sums[1]}, e as quantidades de dados e os números também.`,
    repetition: () => "A mesma posição se repetiu vezes demais.",
    "move-limit": () => "A partida chegou ao limite de lances.",
    declared: () => "Os jogadores declararam este resultado.",
  },
  resigned: (player) => `O ${player} desistiu.`,

  newGame: "Nova partida",
  howToPlay: "Como jogar",
  undo: "Desfazer",
  redo: "Refazer",
  hint: "Dica",
  resign: "Desistir",
  resignQuestion: "Desistir desta partida?",
  resigns: (player) => `O ${player} desiste`,
  moves: "Lances",
  noMoves: "Ainda não houve nenhum lance.",
  steps: {
    first: "Ir ao início",
    back: "Voltar um lance",
    forward: "Avançar um lance",
    last: "Ir ao fim",
  },

  review: "Revisão",
  reviewing: (percent) => `Revisando a partida: ${percent}% pronto.`,
  mistakes: (count) =>
    count === 0
      ? "A revisão não achou nenhum erro."
      : `A revisão achou ${count} ${count === 1 ? "erro" : "erros"}.`,
  nextMistake: "Próximo erro",
  chart: "A parte clara é a chance do Branco depois de cada lance. Os pontos são erros.",
  instead: (move) => `Em vez de ${move}`,
  costChance: (from, to) => `A chance caiu de ${from}% para ${to}%.`,
  costPips: (pips) => `Custou ${pips} ${pips === 1 ? "ponto" : "pontos"}.`,
  better: (move) => `Melhor: ${order(move)}.`,
  tryAgain: "Tentar de novo daqui",

  analysis: "Análise",
  analysisOff: "Ative para ver os melhores lances e quem está ganhando.",
  analysing: (depth) => `Pensando, na profundidade ${depth}…`,
  analysed: "Pronto. Escolha uma linha para ver o primeiro lance.",
  nothingToAnalyse: "A partida terminou. Volte um lance para analisá-la.",
  chance: (player, percent) => `${player} ${percent}%`,
  even: "Equilibrado",
  proved: (result) => `Provado: ${result}`,
  winsBy: (player, pips) => `${player} vence por ${pips}`,
  winsIn: (player, moves) => `${player} vence em até ${moves} ${moves === 1 ? "lance" : "lances"}`,
  winsTie: (player) => `${player} vence no desempate`,

  opponent: "Adversário",
  opponents: { computer: "Computador", friend: "Alguém nesta tela", link: "Alguém por link" },
  level: (level) => `Nível ${level}: ${LEVELS[level - 1]}`,
  side: "Sua cor",
  start: "Início",
  startKinds: { usual: "Normal", even: "Equilibrado", table: "Dados reais" },
  startNotes: {
    usual: "A partida começa como dizem as regras.",
    even: "Os primeiros lances são sorteados, até que ninguém esteja claramente à frente.",
    table: "Role cada grupo em uma mesa de verdade e digite os números.",
  },
  starterIsFavoured:
    "Quem começa leva vantagem, pois o primeiro grupo define os números a igualar. Um início equilibrado compensa isso.",
  noEvenStart:
    "Nenhum início equilibrado foi encontrado. O komi ou um limite de lances pode decidir a partida de saída, então mude-os ou escolha o início normal.",
  needsNumber: (option, least, most) =>
    `${option}: digite um número inteiro de ${least} a ${most}.`,
  groupOf: (player, index, dice) =>
    `${player}, grupo ${index}: ${dice === 1 ? "um número" : `${dice} números`} de 1 a 6`,
  initiative: "Quem ganhou a rolagem para começar?",
  options: "Opções",
  optionNames: {
    size: "Tamanho do tabuleiro",
    points: "Reis para vencer",
    first: "Quem começa",
    repetitions: "Repetições que empatam",
    max_plies: "Jogadas até o empate",
    side: "Casas em cada lado",
    mode: "Modo",
    order: "Ordem dos dados do grupo",
    komi: "Komi, somado ao Branco",
  },
  optionValues: {
    ...PLAYERS,
    roll: "no dado",
    rolled: "como rolados",
    off: "desligado",
    standard: "padrão",
    advanced: "avançado",
    free: "livre",
  },
  play: "Jogar",
  drawing: "Procurando um início equilibrado. Isso pode levar alguns segundos.",

  share: "Compartilhar",
  save: "Salvar",
  myGames: "Minhas partidas",
  send: "Enviar o link",
  staleLink: "Esse link é antigo. Aqui está a partida como ela está agora.",
  ownLink: "Esse é o link que você enviou. A resposta do seu amigo vem em outro link.",
  rewrittenLink:
    "Esse link muda lances anteriores ou age por você. A sua partida continua como estava.",
  openSeparately: "Abrir como cópia",
  setAside: "A sua outra partida está em Minhas partidas.",
  twoPeople: "duas pessoas",
  continueAlone: "Continuar contra o computador",
  delete: "Apagar",
  deleteQuestion: "Apagar esta partida de vez?",
  link: "Quem abrir este link recebe a partida como ela está agora.",
  copy: "Copiar o link",
  copied: "O link foi copiado.",
  copyByHand: "O navegador não permitiu. Copie o texto selecionado.",
  file: "Abrir um arquivo salvo",
  keptHere: "Guardadas neste navegador",
  inFile: "Partidas neste arquivo",
  movesPlayed: (moves) => (moves === 1 ? "1 lance" : `${moves} lances`),
  badLink: "Não foi possível abrir este link, e a sua partida continua como estava.",
  badFile: "Não foi possível abrir este arquivo, e a sua partida continua como estava.",
  atLine: (line) => `Linha ${line}:`,
  badText: "O texto não segue o formato de um registro.",
  badRules: "As regras indicadas não são conhecidas.",
  badPosition: "A posição inicial não é válida.",
  flaws: {
    cut: "Ele pode ter sido cortado.",
    tooLarge: "Ele tem mais de 2 MB.",
    unreadable: "Ele não pode ser lido.",
    noGame: "Ele não contém nenhuma partida.",
  },
  lostLetters:
    "O texto não é Unicode, e algumas letras se perderam. Salve-o em UTF-8 para mantê-las.",
  doubtfulNotes: "Uma etiqueta ou um comentário desta partida não é claro.",
  notKept:
    "O armazenamento do navegador está cheio ou bloqueado, e esta partida não foi guardada. Salve-a antes de sair, ou apague outras em Minhas partidas.",
  engineFailed: "Não foi possível iniciar o motor de jogo.",
  retry: "Tentar de novo",
  notLoaded: "Não foi possível carregar as regras. Verifique a conexão e recarregue a página.",

  languageLabel: "Idioma",
  theme: "Cores",
  themes: { auto: "Automáticas", light: "Claras", dark: "Escuras" },
  credit:
    "Six MaKING é de József Dorsonczky, e Hatszög, de Vince Vader. Esta página é independente de ambos e usa a biblioteca hexad.",
  licences: "Licenças",

  gestures: {
    sixmaking:
      "Toque em uma casa vazia para colocar um disco. Para mover uma pilha, arraste-a até uma pilha destacada, ou toque nas duas. Depois escolha quantos discos vão.",
    hatszog:
      "Arraste um grupo até uma casa marcada, ou toque nos dois. Girar e Ordenar ajustam a linha, e Colocar a joga. Um grupo riscado nunca mais vai caber.",
  },
  scoring: (points) => [
    "Faça reis",
    `Uma pilha de seis ou mais é um rei. Ele vale um ponto para a cor do topo, não importa quem o montou, e os discos voltam aos donos. Vence quem fizer ${points}. Quem fica sem lance perde.`,
  ],
  lessons: {
    place: [
      "Coloque ou mova",
      "Na sua vez, coloque um dos seus discos em uma casa vazia. Ou mova uma pilha de qualquer cor para cima de outra: inteira, ou só os discos de cima.",
    ],
    king: [
      "Faça um rei",
      "Uma pilha de seis ou mais é um rei. Vence a cor do topo, não importa quem a montou. Quem fica sem lance perde.",
    ],
    pawn: [
      "1 disco: peão",
      "A altura da pilha diz aonde ela pode ir, mesmo que você só leve uma parte. O peão anda uma casa para cima, para baixo ou para os lados.",
    ],
    rook: [
      "2 discos: torre",
      "Desliza para cima, para baixo ou para os lados, até a primeira pilha no caminho.",
    ],
    knight: [
      "3 discos: cavalo",
      "Salta duas casas em uma direção e uma para o lado, por cima de tudo.",
    ],
    bishop: ["4 discos: bispo", "Desliza na diagonal, até a primeira pilha no caminho."],
    queen: [
      "5 discos: rainha",
      "Desliza em qualquer das oito direções, até a primeira pilha no caminho.",
    ],
    ko: [
      "Não vale desfazer",
      "Não se pode levar o mesmo número de discos de volta logo em seguida. Isso se chama ko.",
    ],
    first: [
      "Ponha um grupo em linha",
      "Os seus dados vêm em grupos. Na sua vez, ponha um grupo inteiro em linha reta, em qualquer ordem. O primeiro grupo cobre o centro.",
    ],
    match: [
      "Encoste números iguais",
      "Cada grupo seguinte deve tocar um dado de qualquer cor. Onde um dado novo toca um antigo, os dois devem mostrar o mesmo número.",
    ],
    mismatch: [
      "Assim não vale",
      "O 4 tocaria um 6. Já os dados de um mesmo grupo podem ser diferentes.",
    ],
    end: [
      "Fique com a menor mão",
      "Se nenhum grupo cabe, você passa. Dois passes seguidos encerram a partida, e vence a menor soma que sobrou na mão. No empate, vence quem tem menos dados, e depois quem tem o menor número que falta ao outro.",
    ],
  },
  variants: {
    repetitions: (times) => `Esta partida empata se a mesma posição aparecer ${times} vezes.`,
    max_plies: (plies) =>
      `Esta partida empata depois de ${plies} jogadas, contando as dos dois lados.`,
    mode: () =>
      "Nesta partida, um marcador bloqueia o centro, e o primeiro grupo vai em qualquer lugar. Cada jogador tem mais dois dados avulsos.",
    order: () => "Nesta partida, o grupo mantém a ordem em que foi rolado. Só se pode invertê-lo.",
    komi: (pips) =>
      `Nesta partida, soma-se ${pips} à mão do Branco no final. Essa compensação se chama komi.`,
  },
  keys: "No teclado, Tab chega ao tabuleiro, as setas andam por ele, Enter escolhe e Esc solta.",
};
