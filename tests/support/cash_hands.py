"""Made-up cash hands, with what is peculiar to each site."""

STARS_TWICE = """\
PokerStars Zoom Hand #11:  Hold'em No Limit (€0.05/€0.10 EUR) - 2024/05/06 20:15:00 CET
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Ann (€10 in chips)
Seat 2: Bo (€12.35 in chips)
Seat 3: Cy (€10 in chips)
Seat 4: Di (€4 in chips)
Seat 5: Ed (€10 in chips)
Bo: posts small blind €0.05
Cy: posts big blind €0.10
Di: posts small & big blinds €0.15
Ed: posts small blind €0.05
*** HOLE CARDS ***
Dealt to Ann [Qs Qd]
Di: checks
Ed: folds
Ann: raises €0.40 to €0.50
Bo: folds
Cy: folds
Di: calls €0.40
*** FLOP *** [2c 7c Th]
Di: checks
Ann: bets €9.50 and is all-in
Di: calls €3.45 and is all-in
Uncalled bet (€6.05) returned to Ann
*** FIRST TURN *** [2c 7c Th] [3d]
*** FIRST RIVER *** [2c 7c Th 3d] [4h]
*** SECOND TURN *** [2c 7c Th] [9c]
*** SECOND RIVER *** [2c 7c Th 9c] [4s]
*** FIRST SHOW DOWN ***
Di: shows [Ac Kc] (high card Ace)
Ann collected €3.88 from pot
*** SECOND SHOW DOWN ***
Di collected €3.87 from pot
*** SUMMARY ***
Total pot €8.15 | Rake €0.40
"""
STARS_CASH_OUT = """\
PokerStars Hand #12:  Hold'em No Limit ($1/$2 - $40 Cap -  USD) - 2024/05/06 20:15:00 ET
Table 'Vega' 2-max Seat #1 is the button
Seat 1: Ann ($200 in chips)
Seat 2: Bo ($150 in chips)
Ann: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Ann [Qs Qd]
Ann: raises $38 to $40 and has reached the $40 cap
Bo: calls $38 and has reached the $40 cap
*** FLOP *** [2c 7c Th]
*** TURN *** [2c 7c Th] [3d]
*** RIVER *** [2c 7c Th 3d] [4h]
*** SHOW DOWN ***
Bo: shows [Ac Kc] (high card Ace)
Ann cashed out the hand for $41.75 | Cash Out Fee $0.42
*** SUMMARY ***
Total pot $80 | Rake $1.25
Board [2c 7c Th 3d 4h]
"""
GG_CASH = """\
Poker Hand #RC13: Hold'em No Limit ($0.1/$0.2) - 2024/05/06 20:15:00
Table 'RushAndCash1' 6-max Seat #1 is the button
Seat 1: Hero ($5 in chips)
Seat 2: b2 ($20 in chips)
Seat 3: c3 ($20 in chips)
Seat 4: d4 ($20 in chips)
Seat 5: e5 ($20 in chips)
Cash Drop to Pot : total $1
b2: posts small blind $0.1
c3: posts big blind $0.2
e5: posts missed blind $0.1
d4: straddle $0.4
*** HOLE CARDS ***
Dealt to Hero [Qs Qd]
e5: raises $0.6 to $1
Hero: raises $4 to $5 and is all-in
b2: folds
c3: folds
d4: folds
e5: calls $4
e5: shows [Ac Kc]
*** FLOP *** [2c 7c Th]
Hero: Chooses to EV Cashout
*** TURN *** [2c 7c Th] [3d]
*** RIVER *** [2c 7c Th 3d] [4h]
Hero: Pays Cashout Risk ($4.1)
*** SHOWDOWN ***
Hero collected $11.2 from pot
*** SUMMARY ***
Total pot $11.8 | Rake $0.4 | Jackpot $0.2 | Bingo $0
"""
EIGHT88 = """\
***** 888poker Hand History for Game 14 *****
0,50 $/1 $ Blinds No Limit Holdem - *** 06 05 2024 20:15:00
Table Lugo 6 Max (Real Money)
Seat 9 is the button
Seat 1: Ann ( 100 $ )
Seat 2: Bo ( 100 $ )
Seat 4: Cy ( 100 $ )
Seat 9: Di ( 1 080,25 $ )
Ann posts small blind [0,50 $]
Cy posts big blind [1 $]
Di posts dead blind [0,50 $ + 1 $]
** Dealing down cards **
Bo folds
Di raises [2 $]
Ann folds
Cy calls [2 $]
** Dealing flop ** [ 2c, 7c, Th ]
Cy bets [4 $]
Di folds
** Summary **
Cy collected [ 6,65 $ ]
"""
PARTY = """\
***** Hand History for Game 15 *****
$25 USD fastforward NL Texas Hold'em - Monday, May 06, 20:15:00 EDT 2024
Table Lugo (Real Money)
Seat 1 is the button
seat 1: Ann ( $25 USD )
seat 2: Bo ( $25 USD )
seat 3: Cy ( $25 USD )
seat 4: dr. Di ( $25 USD )
Bo posts small blind [$0.10 USD].
Cy posts big blind [$0.25 USD].
dr. Di posts big blind + dead [$0.35].
** Dealing down cards **
dr. Di checks
Ann folds
Bo folds
Ann: he always calls 5
Cy checks
** Dealing Flop ** [ 2c, 7c, Th ]
Cy checks
dr. Di bets [$0.02 USD]
Cy folds
dr. Di does not show cards.dr. Di wins $0.69 USD
"""
PARTY_CASH_OUT = """\
***** Hand History For Game 16 *****
0.10/0.25 Texas Holdem Game Table (NL) - Mon May 06 20:15:00 EDT 2024
Table Lugo (Real Money) -- Seat 1 is the button
Seat 1: Ann ($25)
Seat 2: Bo ($10)
Ann posts small blind (0.10)
Bo posts big blind (0.25)
** Dealing down cards **
Ann raises 11.90 to 12
Bo calls (9.75)
Bo is all-In.
Bo Cashout Amount is 8.60
** Dealing Flop ** :  [ 2c, 7c, Th ]
** Dealing Turn ** :  [ 3d ]
** Dealing River ** :  [ 4h ]
** Summary **
Main Pot: $19 Rake: $1.0
Bo Cashed out  balance $8.60, bet $10, collected $8.60, net -$1.40[ Ac, Kc ] [ ace high ]
Ann balance $34, bet $12, collected $21, net +$9[ Qs, Qd ] [ a pair ]
"""
WINAMAX = """\
Winamax Poker - Go Fast "Lyon" - HandId: #1-2-17 - Holdem no limit (1€/2€) - 2024/05/06 UTC
Table: 'Lyon' 5-max (real money) Seat #1 is the button
Seat 1: Ann (200€)
Seat 2: Bo (200€)
Seat 3: Cy (200€)
*** ANTE/BLINDS ***
Bo posts small blind 1€
Cy posts big blind 2€
Ann posts small blind 1€ out of position
Ann posts big blind 2€ out of position
*** PRE-FLOP ***
Ann checks
Bo folds
Cy checks
*** FLOP *** [2c 7c Th]
Cy bets 3€
Ann folds
Cy collected 8.70€ from pot
*** SUMMARY ***
Total pot 8.70€ | Rake 0.30€
"""
WPN_TWICE = """\
Hand #18 - Holdem(No Limit) - $0.50/$1.00 - 2024/05/06 20:15:00 UTC
Lugo (Cap) 6-max Seat #1 is the button
Seat 1: Ann ($100.00)
Seat 2: Bo ($100.00)
Seat 3: Cy ($100.00)
Bo posts the small blind $0.50
Cy posts the big blind $1.00
Ann posts dead $1.50
*** HOLE CARDS ***
Ann checks
Bo caps $29.50
Cy calls $29.00
Ann folds
*** FLOP 1 *** [2c 7c Th]
*** TURN 1 *** [2c 7c Th] [3d]
*** RIVER 1 *** [2c 7c Th 3d] [4h]
Bo collected $29.25 from main pot 1
*** FLOP 2 *** [Ad 8s 8h]
*** TURN 2 *** [Ad 8s 8h] [5d]
*** RIVER 2 *** [Ad 8s 8h 5d] [Js]
Bo collected $29.25 from main pot 2
*** SUMMARY ***
Total pot $58.50 | Rake $2.76 | JP Fee $0.24
Seat 2: Bo showed [Ks Kd] and won $29.25 with a pair
Seat 3: Cy showed [Qs Qd] and lost with a pair
"""
OLD_WPN = """\
Game ID: 19 0.50/1 Lugo (JP) (Hold'em)
Seat 1 is the button
Seat 1: Ann (100).
Seat 2: Bo (100).
Seat 3: Cy (100).
Player Bo has small blind (0.50)
Player Cy has big blind (1)
Player Ann straddle (2)
Player Bo folds
Player Cy calls (1)
Player Ann checks
*** FLOP ***: [2c 7c 10h]
Player Cy bets (2)
Player Ann folds
------ Summary ------
Pot: 4.03. Rake 0.22
Player Ann does not show cards.Bets: 2. Collects: 0. Loses: 2.
Player Bo does not show cards.Bets: 0.50. Collects: 0. Loses: 0.50.
*Player Cy mucks (does not show cards). Bets: 2. Collects: 4.03. Wins: 2.03.
"""
IGNITION = """\
Bovada Hand #20  Zone Poker ID#7 HOLDEMZonePoker No Limit - 2024-05-06 20:15:00
Seat 1: Big Blind ($25 in chips)
Seat 3: UTG [ME] ($25 in chips)
Seat 6: Small Blind ($25 in chips)
Dealer : Set dealer [5]
Small Blind : Small Blind $0.10
Big Blind : Big blind $0.25
UTG  [ME] : Posts dead chip $0.35
*** HOLE CARDS ***
Big Blind : Card dealt to a spot [9c 4d]
UTG  [ME] : Card dealt to a spot [Qs Qd]
UTG  [ME] : Raises $0.50 to $0.75
Small Blind : Folds (timeout)
Big Blind : Calls $0.50
Big Blind : Calls $0.50
*** FLOP *** [2c 7c Th]
Big Blind : Checks
UTG  [ME] : Bets $1
Big Blind : Folds
UTG  [ME] : Return uncalled portion of bet $1
UTG  [ME] : Hand result $1.62
*** SUMMARY ***
Total Pot($1.70)
"""
IPOKER = """\
GAME #21: Texas Hold'em  NL £0.05/£0.10 2024-05-06 20:15:00
Table Lugo
Seat 1: Ann (£10.00 in chips) DEALER
Seat 3: Bo (£10.00 in chips) (REBUY)
Seat 5: Cy (£10.00 in chips)
Bo: Post SB £0.05
Cy: Post BB £0.10
*** HOLE CARDS ***
Dealt to Ann [S10 D10]
Ann: Raise (NF) £0.50
Bo: Fold
Cy: Call £0.40
*** FLOP *** [C2 C7 HJ]
Cy: Check
Ann: Bet £0.02
Cy: Fold
*** SUMMARY ***
Total pot £1.02 Rake £0.05
Ann: wins £1.02
"""
IPOKER_XML = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1"><general><mode>real</mode><gametype>Holdem NL £0.05/£0.10</gametype>
<tablename>Lugo, 55</tablename><currency>EUR</currency><nickname>A&amp;n</nickname></general>
<game gamecode="21"><general><players>
<player seat="1" name="A&amp;n" chips="£10" dealer="1" win="£1.02"/>
<player seat="3" name="Bo" chips="£10" dealer="0" win="£0"/>
<player seat="5" name="Cy" chips="£10" dealer="0" win="£0"/></players></general>
<round no="0"><action no="2" player="Cy" type="2" sum="£0.10"/>
<action no="1" player="Bo" type="1" sum="£0.05"/></round>
<round no="1"><cards type="Pocket" player="A&amp;n">S10 D10</cards>
<action no="3" player="A&amp;n" type="23" sum="£0.50"/>
<action no="4" player="Bo" type="0" sum="£0"/><action no="5" player="Cy" type="3" sum="£0.40"/>
</round><round no="2"><cards type="Flop" player="">C2 C7 HJ</cards>
<action no="7" player="A&amp;n" type="5" sum="£0.02"/>
<action no="6" player="Cy" type="4" sum="£0"/><action no="8" player="Cy" type="0" sum="£0"/>
</round></game></session>
"""
SUMMARY = """\
PokerStars Tournament #6, No Limit Hold'em
Buy-In: $5.00/$0.50 USD
4 players
Total Prize Pool: $20.00 USD
  1: Ann (Chile), $13.00 (65%)
  2: Bo (Norway), $7.00 (35%)
  3: Cy (Spain),
  4: Di (Peru),
"""
