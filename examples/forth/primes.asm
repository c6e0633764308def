; The sieve of Eratosthenes, compiled by hand. It leaves the count, 168 or $A8, in `result`.
.export main

LIMIT = 1000

.section
result  .res 2
struck  .res LIMIT
.ends

.macro small value
        .word CLIT
        .byte value
.endm

; : CLEAR   0 BEGIN  0 OVER struck + C!  1+ DUP LIMIT U< WHILE REPEAT DROP ;
.section
CLEAR   colon
        small 0
clearing
        small 0
        .word OVER, LIT, struck, PLUS, CSTORE
        .word ONEPLUS, DUP, LIT, LIMIT, ULESS, ZBRANCH, cleared, BRANCH, clearing
cleared .word DROP, EXIT
.ends

; : STRIKE ( p -- p )   DUP BEGIN  OVER + DUP LIMIT U< WHILE  1 OVER struck + C!  REPEAT DROP ;
.section
STRIKE  colon
        .word DUP
striking
        .word OVER, PLUS, DUP, LIT, LIMIT, ULESS, ZBRANCH, allStruck
        small 1
        .word OVER, LIT, struck, PLUS, CSTORE, BRANCH, striking
allStruck
        .word DROP, EXIT
.ends

; : PRIMES ( -- n )   0 2 BEGIN  DUP LIMIT U< WHILE
;     DUP struck + C@ IF ELSE  STRIKE SWAP 1+ SWAP  THEN 1+  REPEAT DROP ;
.section
PRIMES  colon
        small 0
        small 2
trying  .word DUP, LIT, LIMIT, ULESS, ZBRANCH, allTried
        .word DUP, LIT, struck, PLUS, CFETCH, ZBRANCH, isPrime, BRANCH, tried
isPrime .word STRIKE, SWAP, ONEPLUS, SWAP
tried   .word ONEPLUS, BRANCH, trying
allTried
        .word DROP, EXIT
.ends

.section
main    .word CLEAR, PRIMES, LIT, result, STORE, BYE
.ends
