package playfield.assembler.trace;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Span;

/** The statements that turn an address into a value, and who is declared to follow each. */
final class Takings {
    private final Program program;
    private final Pruning pruning;
    private final Sizes sizes;
    private final Findings findings;
    private final Map<Integer, Set<Integer>> followedCode = new HashMap<>();
    private final Map<Integer, Set<Integer>> followersOfTemporary = new HashMap<>();
    private final Map<Integer, Chunk> firstUnderClaim = new LinkedHashMap<>();
    private final BitSet claimsNeeded = new BitSet();
    private int lastReported = -1;

    /** The Sections whose address is taken with nobody said to follow it, so that anybody may. */
    final BitSet escaped = new BitSet();

    /** The code that a {@code .root} statement hands to the hardware. */
    final BitSet handlers = new BitSet();

    Takings(Program program, Pruning pruning, Sizes sizes, Findings findings) {
        this.program = program;
        this.pruning = pruning;
        this.sizes = sizes;
        this.findings = findings;
        for (int point : program.landmarks().claimed()) {
            if (pruning.isKept(program.chunk(point).section())) {
                underClaim(program.chunk(point));
            }
        }
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            int section = program.chunk(mentions.point(taking)).section();
            if (pruning.isKept(section) && !program.isCell(section)) {
                taking(mentions.point(taking), mentions.address(taking));
            }
        }
        for (Map.Entry<Integer, Chunk> first : firstUnderClaim.entrySet()) {
            if (!claimsNeeded.get(first.getKey())) {
                reportNeedless(program.claims().get(first.getKey()), first.getValue());
            }
        }
    }

    /** For each follower, the points of code whose addresses it follows. */
    Map<Integer, Set<Integer>> followedCode() {
        return followedCode;
    }

    /** Those that are kept. */
    Set<Integer> followersOf(int temporary) {
        return followersOfTemporary.getOrDefault(temporary, Set.of());
    }

    private void underClaim(Chunk chunk) {
        int claim = requireNonNull(chunk.claim()).number();
        firstUnderClaim.putIfAbsent(claim, chunk);
        if (chunk.jumpsToRoot()) {
            claimsNeeded.set(claim);
        }
    }

    private void taking(int point, Term.Address named) {
        Chunk chunk = program.chunk(point);
        Claim claim = chunk.claim();
        if (claim != null) {
            claimed(claim, named);
        } else if (program.section(named.section()).isTemporary() || isCode(named)) {
            escaped.set(named.section());
            if (point != lastReported) {
                reportUnclaimed(chunk, named);
            }
            lastReported = point;
        }
    }

    private void claimed(Claim claim, Term.Address named) {
        Section section = program.section(named.section());
        if (claim.isRoot() || section.isTemporary() || section.hasCode()) {
            claimsNeeded.set(claim.number());
        }
        if (claim.isRoot() && isCode(named) && !program.isAdded(section)) {
            handlers.set(section.index());
        }
        for (int follower : claim.followers()) {
            if (section.isTemporary() && pruning.isKept(follower)) {
                setOf(followersOfTemporary, section.index()).add(follower);
            } else if (section.hasCode() && !section.isTemporary()) {
                setOf(followedCode, follower).add(program.point(named));
            }
        }
    }

    private static Set<Integer> setOf(Map<Integer, Set<Integer>> sets, int key) {
        return sets.computeIfAbsent(key, absent -> new LinkedHashSet<>());
    }

    /** Whether control may go to an address: it is neither data that has a Label, nor a byte that is there to patch. */
    private boolean isCode(Term.Address address) {
        Section section = program.section(address.section());
        int point = program.point(address);
        if (!section.hasCode() || !program.hasPlainLabel(address)) {
            return section.hasCode();
        }
        if (address.offset() >= 0
                && sizes.isPatchable(section.index(), sizes.offset(point) + address.offset())
                && (point > section.first() || address.offset() > 0)) {
            return false;
        }
        return program.chunk(point).isCode() || (section.isProc() && point == section.first());
    }

    private void reportUnclaimed(Chunk chunk, Term.Address named) {
        String name = "`" + program.nameOf(named) + "`";
        Span line = chunk.outermostSpan();
        if (program.section(named.section()).isTemporary()) {
            chunk.report(
                            findings,
                            Code.TEMPORARY_ADDRESS_TAKEN,
                            name + " is a Temporary, so its memory is its own only"
                                    + " while it is in use; put `.own` above this line, or `.own NAME` if the Proc NAME uses the pointer")
                    .insertAbove(line, ".own");
        } else {
            chunk.report(
                            findings,
                            Code.CODE_ADDRESS_TAKEN,
                            "this takes the address of the code " + name
                                    + "; say who jumps to it, on the line above: `.own` for this Section, `.own NAME` for another,"
                                    + " or `.root` for the hardware or the OS")
                    .insertAbove(line, ".root")
                    .insertAbove(line, ".own");
        }
    }

    private void reportNeedless(Claim claim, Chunk first) {
        Findings.Draft draft = claim.isRoot()
                ? first.report(
                        findings,
                        Code.NEEDLESS_ROOT,
                        "this takes the address of no Label, so the `.root` above it does nothing")
                : first.report(
                        findings,
                        Code.NEEDLESS_OWN,
                        "this takes the address of no code and no Temporary, so the `.own` above it does nothing");
        draft.fix("Remove it", claim.mark().span(), "");
    }
}
