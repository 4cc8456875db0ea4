### Playing a friend who is far away: live, or by sending a link after each turn.
###
###   $name    A player's name. Insert it as it is.
###   $game    A game's name.
###   $server  A server's address, such as example.org.

## Inviting

get-a-link = Get a link
getting-a-link = Getting your link…
starts-either = Either
clock = Clock
no-clock = None
clock-is-off = There is no clock, so the match can last for days.
clock-is-on = { $minutes ->
    [one] You each have { $minutes } minute
   *[other] You each have { $minutes } minutes
}{ $seconds ->
    [0] .
    [one] , plus { $seconds } second for every turn.
   *[other] , plus { $seconds } seconds for every turn.
}
own-name = Your name
server-address = Server for live play
server-note = Live play needs a server. Type or paste its address, or paste a friend's invitation.
server-address-is-bad = That is not an address, such as example.org.
site-has-no-server = This site has no server for live play, or it cannot be reached just now.
by-link = By link
play-by-link = Play by link
by-link-takes-turns = A link cannot keep a choice secret, so by link you take turns from the start.

## Waiting for the friend

waiting-for-a-friend = Waiting for a friend
send-this-link = Send this link
invitation-code-spoken = A QR code of the link
link-is-for-this-machine = This link works only on this machine. Others need a server with an address that they can reach.
link-is-for-this-network = This link works only on your own network.
invitation-was-withdrawn = The invitation was withdrawn.
withdraw-invitation-spoken = Cancel the invitation

## Being invited

invitation = Invitation
invitation-is-being-read = Asking { $server } about this match…
invited-by = { $name } invites you
invited-by-nobody = You are invited
join = Join
joining = Joining…
terms-seeds = { counted-seeds } a { pit }
terms-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
terms-turn-limit = { $moves ->
    [one] { $moves } move a turn
   *[other] At most { $moves } moves a turn
}
terms-you-start = You start.
terms-friend-starts = Your friend starts.
terms-from-a-position = It starts from a position that your friend chose.
invitation-is-damaged = That invitation is damaged or cut short.
invitation-is-for-another-site = That invitation is for { $server }. Open it in the address bar.
try-invitation-again = Try again

## During the match

# $seconds: always two digits.
clock-face = { $minutes }:{ $seconds }
# For screen readers. $time: such as 4:07.
clock-spoken = Clock: { $time }.
# $time: such as 0:27. The match is called off once it has run out.
first-turn-is-due = You have { $time } for your first turn.
friend-is-here = { $name } is connected
friend-is-away = { $name } is not connected
watching-live = Watching live
# For a watcher, whose table shows every move and so can fall behind the match.
moves-behind = { $moves ->
    [one] { $moves } move behind
   *[other] { $moves } moves behind
}
skip-to-now = Skip to now
# Beside the name of a player who is not connected.
away = away
connecting = Connecting…
reconnecting = No connection. Trying again…
move-is-waiting = No connection. Your move will be sent when it is back.
offline-clock-runs = No connection. Your clock is running.
offline-clock-may-run = No connection. Your clock may be running.
server-is-not-taking = That has not gone through yet. Trying again…
waiting-for-a-choice = Your friend is choosing
# In the browser's tab, and on the window.
your-turn-title = ● Your turn · Mancala
your-turn-notice = It is your turn in your live match.
live-news-notice = Something has happened in your live match.
copy-link-to-watch = Copy a link to watch it live
transfer = Continue on another device
transfer-title = Another device
transfer-text = { $minutes ->
    [one] Open this link on your other device within { $minutes } minute.
   *[other] Open this link on your other device within { $minutes } minutes.
} It works once. Whoever opens it plays as you.

## Offers. $offer: draw, takeback or rematch.

takeback = Take back
takeback-spoken = Ask to take back your move
draw = Draw
draw-spoken = Offer a draw
resign = Resign
ask-resign = Resign this match?
ask-resign-text = Your friend will win it.
accept = Accept
decline = Decline
withdraw = Withdraw
friend-offers = { $offer ->
    [draw] { $name } offers a draw.
    [takeback] { $name } asks to take back a move.
   *[rematch] { $name } offers a rematch.
}
you-offer = { $offer ->
    [draw] You have offered a draw.
    [takeback] You have asked to take back your move.
   *[rematch] You have offered a rematch.
}
friend-declined = { $offer ->
    [draw] Your friend declined the draw.
    [takeback] Your friend would rather not take the move back.
   *[rematch] Your friend declined the rematch.
}
move-was-taken-back = A move was taken back.
rematch-is-beginning = The rematch is beginning…

## The end

ended-resignation = { $who ->
    [you] You resigned.
   *[other] { $who_name } resigned.
}
ended-time = { $who ->
    [you] You ran out of time.
   *[other] { $who_name } ran out of time.
}
ended-agreement = Both players agreed to a draw.
match-was-aborted = Match called off
ended-aborted = A first turn was not played in time, so this match does not count.
ended-length = The match reached the server's limit on moves.
match-is-gone = This match is gone
forget-match = Remove

## Live matches that wait

live-against = { $game } with { $name }
live-invitation = { $game }, invitation
live-is-over = Over
live-rematch-waits = Rematch
answer-at-home = You can answer from Home.
live-move-is-unsent = Your move is not sent yet
match-is-on-another-site = That match is on { $server }. Restore your backup there to go on with it.
delete-live-note = You will lose your seat in it for good. Your friend is not told.

## When the server says no

server-is-unreachable = { $server } did not answer as a live server would. Check the address and your connection.
server-is-newer = { $server } needs a newer version of the game. Update it to play there.
server-is-older = { $server } is too old for this version of the game. Ask its host to update it.
# $cause is technical, and in the system's own words. $proxy: such as proxy.example.org:3128.
connection-failed = { $server } did not answer ({ $cause }). Check the address and your connection.
proxy-failed = The proxy { $proxy } did not get through to { $server } ({ $cause }).
certificate-is-untrusted = This computer does not trust the certificate of { $server } ({ $cause }).
refused-unknown-match = The server does not have this match. It may have expired.
refused-token = The server does not recognise you as a player in this match.
refused-transfer = That link has been used, or is too old. Make a new one on your other device.
refused-seat-taken = Someone has already taken that seat.
refused-match-over = The match has already ended.
refused-stale-move = That move came too late, and was not played.
refused-no-offer = That offer no longer stands.
refused-declined = That was declined. You can ask again after the next move.
refused-no-takeback = You have no move to take back.
refused-name = The server cannot accept that name. Try plain letters.
refused-busy = The server is too busy just now. Try again in a while.
refused-storage = The server cannot save anything just now. Try again in a while.
# $cause is technical, and in English.
refused-other = The server refused: { $cause }

## Playing by link

send = Send
send-spoken = Send the link to your friend
send-your-turn = Send the link, and your friend will see your turn.
link-copied-to-send = Link copied. Paste it in a message to your friend.
link-leads-to-this-machine = It points to this machine, so your friend must paste it into the game.
replaying = Replaying your friend's turn
own-name-travels = Your friend sees it in the next link that you send.
link-is-older = That link is out of date. You already have later moves of its match.
link-branches = That link's moves differ from your copy of the match, so your copy is kept.
