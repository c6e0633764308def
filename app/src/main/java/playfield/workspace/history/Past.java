package playfield.workspace.history;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;

/** Answers questions about history by running parts of it again on a spare machine. */
public final class Past {
    /**
     * A store by the CPU.
     *
     * @param moment the moment just before the instruction that did it
     */
    public record Write(long moment, long cycle, int instruction, Mapping mapping, int address, int value) {}

    private final Keyframes keyframes;
    private final Playhead live;
    private final Playhead spare;
    private final LongSupplier lastMoment;

    Past(Keyframes keyframes, Playhead live, Playhead spare, LongSupplier lastMoment) {
        this.keyframes = keyframes;
        this.live = live;
        this.spare = spare;
        this.lastMoment = lastMoment;
    }

    /**
     * Tells a probe of every remembered step that takes in a cycle from {@code from} up to {@code to}. Fetches come a
     * scan line at a time, so some from just before may be among them.
     */
    public void replay(long from, long to, Probe probe) {
        long first = momentAt(from);
        replayMoments(first, lastMoment.getAsLong(), probe, machine -> machine.cycles() < to);
    }

    /** Tells a probe of the remembered steps from one moment up to another. */
    public void replayMoments(long from, long to, Probe probe) {
        replayMoments(from, Math.min(to, lastMoment.getAsLong()), probe, machine -> true);
    }

    private void replayMoments(long from, long to, Probe probe, Predicate<Machine> goesOn) {
        windTo(from);
        spare.setProbes(List.of(probe));
        while (spare.moment() < to && goesOn.test(spare.machine)) {
            spare.step(false);
        }
    }

    /** Looks at the machine as it was at a moment, or at the nearest that is remembered. */
    public <T> T lookAt(long moment, Function<Machine, T> look) {
        windTo(moment);
        return look.apply(spare.machine);
    }

    /** Tells a probe of what the machine is about to do, for as long as it asks for more. */
    public void foresee(Probe probe, Predicate<Executed> goesOn) {
        startAtPresent();
        spare.setProbes(List.of(probe));
        Stop stop;
        do {
            stop = spare.step(false);
        } while (stop != Stop.JAMMED && goesOn.test(spare.last));
    }

    /** Tells a probe of the steps from a cycle on, remembered or still to come, while a test passes before each. */
    public void playFrom(long cycle, Probe probe, Predicate<Machine> goesOn) {
        if (cycle < live.machine.cycles()) {
            start(keyframes.get(keyframes.indexAt(Keyframe::cycle, cycle)).start);
        } else {
            startAtPresent();
        }
        playWhile(machine -> machine.cycles() < cycle);
        spare.setProbes(List.of(probe));
        playWhile(goesOn);
    }

    private void playWhile(Predicate<Machine> goesOn) {
        Stop stop = Stop.STEPPED;
        while ((stop != Stop.JAMMED || spare.moment() < lastMoment.getAsLong()) && goesOn.test(spare.machine)) {
            stop = spare.step(false);
        }
    }

    /** The moment just before the step that takes in a cycle. */
    public long momentAt(long cycle) {
        start(keyframes.get(keyframes.indexAt(Keyframe::cycle, cycle)).start);
        long moment = spare.moment();
        while (spare.machine.cycles() <= cycle) {
            moment = spare.moment();
            if (moment == lastMoment.getAsLong()) {
                break;
            }
            spare.step(false);
        }
        return moment;
    }

    /** The last store before a moment to the byte that an address means now, if that is remembered. */
    public Optional<Write> lastWrite(int address, long before) {
        return lastWrite(address, live.switches.read(), before);
    }

    /** The same for the byte that it means under a mapping. A store to another Bank is not to that byte. */
    public Optional<Write> lastWrite(int address, Mapping mapping, long before) {
        int cell = mapping.cellOf(address);
        var addresses = new BitSet();
        addresses.set(address);
        Write[] found = new Write[1];
        Search search = search(before, footprint -> footprint.wroteAny(addresses), step -> {
            boolean wrote = false;
            for (int access = 0; access < step.accesses; access++) {
                if (step.writes[access] && step.mapping.cellOf(step.addresses[access]) == cell) {
                    found[0] = new Write(
                            step.moment, step.cycles[access], step.address, step.mapping, address, step.values[access]);
                    wrote = true;
                }
            }
            return wrote;
        });
        search.finish();
        return Optional.ofNullable(found[0]);
    }

    /**
     * Begins a search for the last step before a moment that passes a test.
     *
     * @param worthRunning whether a stretch with this footprint may hold such a step
     */
    public Search search(long before, Predicate<Footprint> worthRunning, Predicate<Executed> test) {
        return new Search(before, worthRunning, test);
    }

    /** Goes back a stretch at a time, so that it can be given up. */
    public final class Search {
        private final Predicate<Footprint> worthRunning;
        private final Predicate<Executed> test;
        private long before;
        private OptionalLong found = OptionalLong.empty();

        private Search(long before, Predicate<Footprint> worthRunning, Predicate<Executed> test) {
            this.before = before;
            this.worthRunning = worthRunning;
            this.test = test;
        }

        public boolean isOver() {
            return found.isPresent() || before <= keyframes.get(0).start.moment();
        }

        /** The moment just before the step that was found. */
        public OptionalLong found() {
            return found;
        }

        /** Runs the next stretch that is worth it. */
        public void advance() {
            boolean ran = false;
            while (!ran && !isOver()) {
                Keyframes.Stretch stretch = keyframes.get(keyframes.indexAt(Keyframe::moment, before - 1));
                ran = worthRunning.test(stretch.footprint);
                if (ran) {
                    replayMoments(stretch.start.moment(), before, step -> {
                        if (test.test(step)) {
                            found = OptionalLong.of(step.moment);
                        }
                    });
                }
                before = stretch.start.moment();
            }
        }

        public void finish() {
            while (!isOver()) {
                advance();
            }
        }
    }

    private void windTo(long moment) {
        start(keyframes.get(keyframes.indexAt(Keyframe::moment, moment)).start);
        long wanted = Math.min(moment, lastMoment.getAsLong());
        while (spare.moment() < wanted) {
            spare.step(false);
        }
    }

    private void startAtPresent() {
        spare.setProbes(List.of());
        spare.machine.restore(live.machine.snapshot());
        spare.standAt(live.moment(), live.changes(), live.calls.top());
    }

    private void start(Keyframe keyframe) {
        spare.setProbes(List.of());
        spare.restore(keyframe);
    }
}
