"""A hosted match, apart from its sockets: messages in, messages out, and a clock that it is handed."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from srpg.core.errors import IllegalCommand, SrpgError, printable
from srpg.core.game import Outcome
from srpg.files.envelope import LONGEST_NAME, encode
from srpg.net import protocol as wire
from srpg.net.door import Door, Member, Peer
from srpg.net.pace import Pace
from srpg.net.protocol import Refusal
from srpg.net.referee import Referee

LONGEST_ABSENCE = 300
_LONGEST_REASON = 1_000
# Of a member's allowance of messages. Any other message costs 1.
_COST_OF_CHAT, _COST_OF_A_LEGAL_COMMAND = 10, 0.2


class Match:
    def __init__(self, referee: Referee, door: Door, clock_seconds: float, now: Callable[[], float]) -> None:
        self._referee, self._door, self._now = referee, door, now
        self._id = secrets.token_hex(8)
        self._pace = Pace(clock_seconds, self._tell)
        self._members: dict[Peer, Member] = {}
        self._is_started = False
        self._over: wire.Over | None = None
        self._ticked_at = now()
        self._told_turn = self._turn
        self._told_status: object = None

    @property
    def is_thinking(self) -> bool:
        """Whether `tick` has work to do at once."""
        return self._is_running and bool(self._referee.agent_to_act)

    @property
    def is_settled(self) -> bool:
        """Whether it is over, and every player has the replay."""
        return bool(self._over) and all(member.has_replay for member in self._door.players.values() if member.name)

    def receive(self, peer: Peer, text: bytes) -> None:
        self._keep_time()
        member, message = self._members.get(peer), None
        try:
            if member is None:
                self._greet(peer, text)
            else:
                try:
                    message = _decoded(text)
                finally:  # Nonsense counts towards a flood too.
                    self._charge(member, _COST_OF_CHAT if isinstance(message, wire.Say) else 1)
                self._obey(peer, member, message)
        except Refusal as refusal:
            peer.send(encode(wire.Refused(refusal.cause, str(refusal)[:_LONGEST_REASON], type(message) is wire.Play)))
            if member is None or (refusal.cause == "flood" and not member.floods.spend(self._now())):
                peer.expel()
                self.drop(peer)
        self._publish_status()

    def drop(self, peer: Peer) -> None:
        if member := self._members.pop(peer, None):
            self._keep_time()
            self._door.leave(member, keeps_seat=self._is_started)
            if member.seat:
                self._tell(f"{member.name} has {'dropped, and can rejoin' if self._is_under_way else 'left'}.")
            self._count_votes()
            self._publish_status()

    def tick(self) -> None:
        """Call this several times a second."""
        self._keep_time()
        if self.is_thinking and (command := self._referee.think(seat := self._referee.agent_to_act)) is not None:
            self._play(seat, command)
        self._publish_status()

    def end(self, outcome: Outcome) -> None:
        if not self._over:
            replay = self._referee.replay() if self._is_started else b""
            self._over = wire.Over(outcome.winner, outcome.reason[:_LONGEST_REASON], replay)
            self._pace.clock.follow(0, ())
            self._broadcast(self._over)

    @property
    def _is_under_way(self) -> bool:
        return self._is_started and not self._over

    @property
    def _is_running(self) -> bool:
        return self._is_under_way and not self._pace.is_paused

    @property
    def _turn(self) -> tuple[int, tuple[str, ...]]:
        return self._referee.turn, self._referee.to_act if self._is_under_way else ()

    def _greet(self, peer: Peer, text: bytes) -> None:
        game, recording = self._referee.game, self._referee.recording
        hello = _hello_in(text, game.name, game.rules_version)
        if hello.match not in ("", self._id):
            raise Refusal("replaced", "The match that you were in is over, and the host has begun another.")
        member = self._door.admit(peer.address, hello, self._now())
        if earlier := member.peer:
            earlier.send(encode(wire.Refused("replaced", "You have joined again from elsewhere.")))
            earlier.expel()
            del self._members[earlier]
        member.peer, member.seconds_away, self._members[peer] = peer, 0, member
        viewpoint = member.seat or self._referee.public_seat
        setting = None if hello.match else self._referee.setting_for(viewpoint)
        title, view = printable(recording.title)[:LONGEST_NAME], self._referee.view_for(viewpoint)
        peer.send(encode(wire.Welcome(self._id, game.name, title, member.seat, viewpoint, *self._turn, view, setting)))
        self._told_status = None
        if member.seat:
            self._tell(f"{member.name} {'is back' if self._is_started else 'has joined'}.")
        if self._over:
            peer.send(encode(self._over))
        elif not self._is_started and all(player.peer for player in self._door.players.values()):
            self._is_started = True
            self._referee.open()
            self._publish_steps()

    def _charge(self, member: Member, cost: float) -> None:
        if not member.messages.spend(self._now(), cost):
            raise Refusal("flood", "You are sending too much. Wait a moment.")

    def _obey(self, peer: Peer, member: Member, message: wire.FromGuest) -> None:
        match message:
            case wire.Say():
                self._broadcast(wire.Said(printable(message.text)[: wire.LONGEST_CHAT], member.name, member.seat))
            case wire.Echo():
                peer.send(encode(message))
            case wire.Thanks():
                member.has_replay = bool(self._over)
            case wire.Typing():
                self._pace.clock.note_typing(member.seat)
            case wire.Hello():
                raise Refusal("malformed", "You have already joined.")
            case _ if not member.seat:
                raise Refusal("turn", "Spectators only watch and chat.")
            case _ if not self._is_under_way:
                raise Refusal("turn", "The match is over." if self._over else "The match has not begun.")
            case wire.Play():
                self._take_command(member, message)
            case wire.Vote():
                self._pace.vote(member.seat, member.name, message, self._now())
                self._count_votes()
            case wire.Resign():
                self._forfeit(member, "resigns")

    def _take_command(self, member: Member, play: wire.Play) -> None:
        if self._pace.is_paused:
            raise Refusal("turn", "The match is paused.")
        if member.seat not in self._referee.to_act or play.turn != self._referee.turn:
            raise Refusal("turn", "It is not your turn.")
        try:
            self._play(member.seat, play.command, member)
        except IllegalCommand as error:
            raise Refusal("illegal", str(error)) from None
        member.messages.spend(self._now(), _COST_OF_A_LEGAL_COMMAND - 1)

    def _play(self, seat: str, command: object, sender: Member | None = None) -> None:
        try:
            self._referee.play(seat, command)
        except IllegalCommand:
            raise
        except SrpgError:  # Its message would name the host's files.
            self.end(Outcome("", "the level's script is faulty"))
        else:
            self._publish_steps(sender)

    def _keep_time(self) -> None:
        now = self._now()
        seconds, self._ticked_at = now - self._ticked_at, now
        for member in self._door.players.values():
            if self._is_running and not member.peer:
                member.seconds_away += seconds
                if member.seconds_away >= LONGEST_ABSENCE:
                    self._forfeit(member, "has not come back")
        if self._is_under_way:
            self._pace.advance(seconds, now)
        for seat in self._pace.clock.expired():
            self._tell(f"{self._door.players[seat].name} is out of time.")
            while seat in self._pace.clock.expired():
                self._play(seat, self._referee.idle_command(seat))

    def _forfeit(self, member: Member, deed: str) -> None:
        others = [seat for seat in self._door.players if seat != member.seat]
        self.end(Outcome(others[0] if len(others) == 1 else "", f"{member.name} {deed}"))

    def _count_votes(self) -> None:
        players = self._door.players
        self._pace.count(players, [seat for seat, member in players.items() if member.peer], self._now())

    def _publish_steps(self, sender: Member | None = None) -> None:
        """A seat that learns nothing is sent nothing, or it could count the commands given in the dark."""
        turn, to_act = self._turn
        is_new_turn, self._told_turn = self._told_turn != (turn, to_act), (turn, to_act)
        self._pace.clock.follow(turn, (seat for seat in to_act if seat in self._door.players))
        texts = {}
        for peer, member in self._members.items():
            steps = self._referee.steps_for(member.seat or self._referee.public_seat)
            if steps or is_new_turn or member is sender:
                texts[peer] = encode(wire.Steps(steps, turn, to_act, member is sender))
        # Each send may wake the thread of the host's own guest, which should find no work here left to interrupt.
        for peer, text in texts.items():
            peer.send(text)
        if outcome := self._referee.outcome:
            self.end(outcome)

    def _publish_status(self) -> None:
        """Only when more than the passing of time has changed: guests count the seconds down by themselves."""
        pace, clock, players = self._pace, self._pace.clock, self._door.players
        rates = {seat: 0 if pace.is_paused else clock.rate(seat) for seat in players}
        rest = len(self._door.spectators), self._is_started, pace.is_paused, clock.seconds, clock.speed
        who = [(member.name, member.peer) for member in players.values()]
        if self._told_status != (
            news := (self._told_turn, rates, rest, who, pace.ballot.motion, len(pace.ballot.ayes))
        ):
            self._told_status = news
            seats = (
                wire.Player(seat, each.name, bool(each.peer), clock.left(seat), rates[seat], seat in pace.ballot.ayes)
                for seat, each in players.items()
            )
            self._broadcast(wire.Status(tuple(seats), *rest, pace.ballot.motion))

    def _tell(self, news: str) -> None:
        self._broadcast(wire.Said(news))

    def _broadcast(self, message: wire.FromHost) -> None:
        text = encode(message)
        for peer in self._members:
            peer.send(text)


def _decoded(text: bytes) -> wire.FromGuest:
    if len(text) > wire.LONGEST_GUEST_MESSAGE:
        raise Refusal("oversized", f"A message may have at most {wire.LONGEST_GUEST_MESSAGE:,} bytes.")
    try:
        return wire.FROM_GUEST.decode(text)
    except wire.UNREADABLE as error:
        raise Refusal("malformed", f"The host cannot read that message: {printable(str(error)[:200])}.") from None


def _hello_in(text: bytes, game: str, rules: int) -> wire.Hello:
    remedy = "Install the same release of srpg as the host."
    with suppress(*wire.UNREADABLE):
        if (version := wire.GREETINGS.decode(text).version) != wire.VERSION:
            raise Refusal("version", f"The host speaks protocol version {wire.VERSION}, not {version}. {remedy}")
    if not isinstance(hello := _decoded(text), wire.Hello):
        raise Refusal("malformed", "The first message must be `hello`.")
    if hello.rules.get(game) != rules:
        raise Refusal("version", f"The host plays {game} by version {rules} of its rules, and you do not. {remedy}")
    return hello
