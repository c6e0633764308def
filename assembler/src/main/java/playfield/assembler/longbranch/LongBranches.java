package playfield.assembler.longbranch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.place.Addresses;
import playfield.assembler.project.Pixie;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Rewrite;
import playfield.assembler.size.Sizer;
import playfield.assembler.size.Sizes;

/**
 * Chooses a form for each three-cycle instruction. A form depends on addresses and moves them, so Size and Place are
 * repeated until a layout asks for the very forms that it was made from.
 */
public final class LongBranches {
    /** A branch that is the first to change so many times undoes itself, and stays long. */
    private static final int MOST_FLIPS = 4;
    /** From this round on, no branch that has been long is tried short again. */
    private static final int PATIENT_ROUNDS = 300;

    private static final int MOST_ROUNDS = 400;

    private final Program program;
    private final Pruning pruning;
    private final Written written;
    private final @Nullable Trampolines trampolines;
    private final List<Site> sites = new ArrayList<>();
    private final Map<Integer, Rewrite> rewrites = new HashMap<>();

    private static final class Site {
        final int point;
        int flips;
        boolean far;

        Site(int point) {
            this.point = point;
        }
    }

    private LongBranches(Program program, Pruning pruning, Sizes sizes) {
        this.program = program;
        this.pruning = pruning;
        written = new Written(program, sizes);
        Pixie pixie = program.project().pixie();
        trampolines = pixie == null ? null : new Trampolines(written, pruning, pixie);
    }

    /**
     * The final sizes, from those of the program as written.
     *
     * @param placer the Place pass, with its findings thrown away
     */
    public static Sizes settle(
            Program program,
            Pruning pruning,
            Sizes sizes,
            Function<Sizes, Addresses> placer,
            Findings findings,
            Cancellation cancellation) {
        var pass = new LongBranches(program, pruning, sizes);
        pass.findSites(findings);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            cancellation.check();
            Sizes trial = pass.sizes(cancellation);
            Addresses addresses = placer.apply(trial);
            if (!pass.sweep(trial, addresses, round >= PATIENT_ROUNDS)) {
                pass.reportFar(findings);
                PageRule.check(pass.written, pruning, addresses, findings);
                return pass.sizes(cancellation);
            }
        }
        findings.report(
                Code.BEYOND_LIMIT,
                null,
                "the branches' sizes have not settled after " + MOST_ROUNDS
                        + " layouts; give the larger Sections of code `absolute align 256`");
        return sizes;
    }

    private Sizes sizes(Cancellation cancellation) {
        return Sizer.size(program, Map.copyOf(rewrites), new Findings(), cancellation);
    }

    private void findSites(Findings findings) {
        Map<Integer, String> frozen = Frozen.find(written, pruning.kept());
        for (int point : written.instructions(pruning.kept())) {
            boolean wanted = trampolines == null ? written.isLongBranch(point) : written.takesThreeCycles(point);
            if (!wanted || written.sectionOf(point).attributes().exempt()) {
                continue;
            }
            String reason = frozen.get(point);
            if (written.code(point) == Forms.LSIE) {
                reason = "no branch tests IE";
            } else if (trampolines != null && trampolines.counters.isHandler(point)) {
                reason = "an interrupt handler's timing depends on it";
            }
            if (reason == null) {
                sites.add(new Site(point));
                rewrites.put(point, new Forms(0).nothing());
            } else if (trampolines != null) {
                program.chunk(point)
                        .report(
                                findings,
                                Code.THREE_CYCLES_STAY,
                                "this takes three cycles, and cannot be replaced because " + reason
                                        + "; write it another way, or mark its Proc or Section `exempt`");
            }
        }
    }

    /** Chooses every form anew, from the lowest address up, and says whether any size changed. */
    private boolean sweep(Sizes sizes, Addresses addresses, boolean onlyGrow) {
        NavigableMap<Integer, Integer> shifts = fixedStarts(sizes, addresses);
        sites.sort(Comparator.comparingInt(site -> addresses.ofPoint(site.point)));
        boolean changed = false;
        for (Site site : sites) {
            int was = addresses.ofPoint(site.point);
            if (was < 0) {
                continue;
            }
            int size = sizes.size(site.point);
            int shift = shifts.floorEntry(was).getValue();
            boolean inOnePage = isInOnePage(written.sectionOf(site.point));
            IntFunction<Rewrite> formAt = written.isLongBranch(site.point)
                    ? address -> branch(site, address, expectedTarget(site, addresses, shifts, size), onlyGrow)
                    : address -> other(site.point, address);
            Rewrite form = formAt.apply(was + shift);
            if (inOnePage && form.bytes().size() != size) {
                // If it grows past the page's end its Section will move, so it needs no guard against that end.
                Rewrite unguarded = formAt.apply(was & ~0xFF);
                form = unguarded.bytes().size() != size ? unguarded : form;
            }
            rewrites.put(site.point, form);
            if (form.bytes().size() != size) {
                site.flips += changed ? 0 : 1;
                changed = true;
                shifts.put(was + 1, inOnePage ? 0 : shift + form.bytes().size() - size);
            }
        }
        return changed;
    }

    private static boolean isInOnePage(Section section) {
        return section.placement().within() > 0
                && PageFit.PAGE % section.placement().within() == 0;
    }

    /** A shift of zero at each address that does not move along with what lies before it. */
    private NavigableMap<Integer, Integer> fixedStarts(Sizes sizes, Addresses addresses) {
        var shifts = new TreeMap<Integer, Integer>(Map.of(0, 0));
        List<Section> placed = new ArrayList<>(pruning.kept());
        placed.removeIf(section -> !addresses.isPlaced(section) || program.device(section.index()) != null);
        placed.sort(Comparator.comparingInt(section -> addresses.address(section.index())));
        int end = -1;
        for (Section section : placed) {
            int start = addresses.address(section.index());
            if (start != end || section.isPinned() || section.placement().align() > 1 || isInOnePage(section)) {
                shifts.put(start, 0);
            }
            end = start + sizes.size(section);
        }
        return shifts;
    }

    /** Where a branch's target is now, and where it would be if the branch were short; both -1 if it has none. */
    private record Aim(int now, int ifShort) {}

    private Aim expectedTarget(Site site, Addresses addresses, NavigableMap<Integer, Integer> shifts, int size) {
        Chunk chunk = program.chunk(site.point);
        long value = addresses.value(chunk.operand());
        if (value < 0 || value >= Target.MEMORY_SIZE) {
            return new Aim(-1, -1);
        }
        int target = (int) value;
        if (chunk.operandSection() < 0) {
            return new Aim(target, target);
        }
        int at = addresses.ofPoint(site.point);
        Map.Entry<Integer, Integer> shift = shifts.floorEntry(target);
        int now = target + shift.getValue();
        return new Aim(now, target > at && shift.getKey() <= at ? now + Forms.SHORT_SIZE - size : now);
    }

    private Rewrite branch(Site site, int address, Aim aim, boolean onlyGrow) {
        boolean locked = site.far && (onlyGrow || site.flips >= MOST_FLIPS);
        site.far = locked || !Forms.reaches(address, aim.ifShort);
        int code = written.code(site.point);
        if (!site.far) {
            return new Forms(address).shortBranch(code, aim.ifShort);
        }
        return trampolines == null || trampolines.obstacle(site.point) != null
                ? new Forms(address).longBranch(code, aim.now)
                : new Forms(address).trampoline(code, aim.now, trampolines.at(site.point));
    }

    private Rewrite other(int point, int address) {
        return written.skips(point) > 0 ? new Forms(address).skip(written.code(point)) : new Forms(address).nothing();
    }

    private void reportFar(Findings findings) {
        for (Site site : sites) {
            String obstacle = site.far && trampolines != null ? trampolines.obstacle(site.point) : null;
            if (obstacle != null) {
                program.chunk(site.point)
                        .report(
                                findings,
                                Code.NO_TRAMPOLINE,
                                "this branch leaves its page, and can have no trampoline: " + obstacle);
            }
        }
    }
}
