package playfield.emulator.gtia;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Collects the changes to the latches during a scan line, and paints when the line ends or someone looks: first the
 * sprites, then the colours, in spans from change to change. A line that is as it was a frame ago is not painted again.
 */
final class Painter implements Stateful {
    private final Collisions collisions;
    private final Frames frames;
    private final PaintedLine[] lines;

    // The latches as they were last written, and as they are where painting has got to.
    private final byte[] written = new byte[Latch.COUNT];
    private final byte[] latches = new byte[Latch.COUNT];

    private final Sprites sprites = new Sprites(latches);
    private final Mixer mixer;
    private Changes changes = new Changes();
    private boolean reusesLines = true;

    /** The line of the picture whose pixels the mixer still holds. */
    private @Nullable PaintedLine inMixer;

    private int line;
    private int painted;

    /** The colour clock before which nothing can change any more. */
    private int settled;

    Painter(int lineCount, Collisions collisions, Frames frames) {
        this.collisions = collisions;
        this.frames = frames;
        mixer = new Mixer(sprites);
        lines = new PaintedLine[lineCount];
        var blank = new Signal();
        Arrays.setAll(lines, each -> new PaintedLine(Frames.shows(each) ? new Signal() : blank));
    }

    void setReusesLines(boolean reuse) {
        reusesLines = reuse;
        mixer.reusesBlocks = reuse;
    }

    /** The lines of the vertical blank share one. */
    Signal signal(int ofLine) {
        return lines[ofLine].signal;
    }

    void setLine(int newLine) {
        line = newLine;
    }

    int get(int latch) {
        return written[latch] & 0xFF;
    }

    /** The graphics latches of all the sprites, a byte for each. */
    long graphics() {
        return Bytes.eight(written, Latch.GRAPHICS);
    }

    void set(int latch, int value, int clock) {
        if (written[latch] != (byte) value) {
            written[latch] = (byte) value;
            settle(clock);
            changes.add(latch, value, settled);
        }
    }

    private void settle(int clock) {
        settled = Math.min(Math.max(settled, clock), Signal.CLOCKS_PER_LINE);
    }

    /** Paints up to a colour clock, or to the last change if that is later. */
    void paintTo(int clock) {
        settle(clock);
        if (settled > painted || changes.count() > 0) {
            paint(settled);
            changes.clear();
        }
    }

    void endLine() {
        PaintedLine last = lines[line];
        boolean shown = Frames.shows(line);
        boolean blanked = !shown && latches[Latch.BLANKED] != 0 && changes.count() == 0;
        if (blanked && (Bytes.eight(latches, Latch.GRAPHICS) | sprites.shifters) == 0) {
            last.known = false;
        } else if (painted > 0 || !reusesLines) {
            paint(Signal.CLOCKS_PER_LINE);
            last.known = false;
        } else if (last.startsAlike(latches, sprites, changes) && (shown || blanked)) {
            repeat(last, shown);
        } else {
            long hits = shown ? paintOrCopy(last) : paint(Signal.CLOCKS_PER_LINE);
            changes = last.remember(sprites, hits, changes);
            last.signal.changed = false;
        }
        changes.clear();
        painted = 0;
        settled = 0;
    }

    private void repeat(PaintedLine last, boolean shown) {
        last.repeat(sprites, collisions);
        if (changes.count() > 0) {
            System.arraycopy(written, 0, latches, 0, Latch.COUNT);
        }
        if (shown) {
            frames.repeatRow(line, last.inBothFrames);
            last.inBothFrames = true;
        }
    }

    /** A line is often like the one above, as most modes show each row more than once. */
    private long paintOrCopy(PaintedLine whole) {
        PaintedLine above = inMixer;
        if (above != null && changes.count() == 0 && whole.looksLike(above)) {
            frames.draw(line, mixer.pixels, 0, Signal.CLOCKS_PER_LINE);
            return above.repeat(sprites, collisions);
        }
        long hits = paint(Signal.CLOCKS_PER_LINE);
        inMixer = whole;
        return hits;
    }

    /** Paints up to a colour clock that no change is past, and gives the hits. */
    private long paint(int until) {
        inMixer = null;
        runSprites(until);
        boolean shown = Frames.shows(line);
        // Outside the picture only the collisions count.
        if (shown || (sprites.covered() && (latches[Latch.BLANKED] == 0 || changes.count() > 0))) {
            mix(Math.max(painted, Signal.FIRST_VISIBLE), Math.min(until, Signal.END_VISIBLE));
        }
        if (shown) {
            frames.draw(line, mixer.pixels, painted, until);
        }
        System.arraycopy(written, 0, latches, 0, Latch.COUNT);
        painted = until;
        long hits = mixer.takeHits();
        collisions.latch(hits);
        return hits;
    }

    private void runSprites(int until) {
        boolean undisturbed = painted == 0 && until == Signal.CLOCKS_PER_LINE && !changes.touchSprites();
        if (undisturbed && reusesLines) {
            sprites.runWholeLine();
            return;
        }
        sprites.begin(painted);
        for (int i = 0; i < changes.count(); i++) {
            int latch = changes.latch(i);
            if (latch < Latch.COLOURS) {
                sprites.run(latch % Sprites.COUNT, changes.clock(i));
                latches[latch] = (byte) changes.value(i);
            }
        }
        sprites.runAll(until);
    }

    private void mix(int from, int until) {
        byte[] signal = lines[line].signal.codes;
        mixer.load(latches);
        int clock = from;
        for (int i = 0; i < changes.count() && changes.clock(i) < until; i++) {
            if (changes.latch(i) >= Latch.COLOURS) {
                if (changes.clock(i) > clock) {
                    mixer.paint(signal, clock, changes.clock(i));
                    clock = changes.clock(i);
                }
                mixer.set(changes.latch(i), changes.value(i));
            }
        }
        if (clock < until) {
            mixer.paint(signal, clock, until);
        }
    }

    /** No change may be left to paint. */
    @Override
    public void exchange(State state) {
        state.array("latches", written);
        state.require("latches", (Bytes.eight(written, Latch.SIZES) & ~(3 * Bytes.ONES)) == 0);
        sprites.shifters = state.value("shifters", sprites.shifters);
        sprites.phases = state.value("phases", sprites.phases);
        line = state.within("line", line, 0, lines.length - 1);
        painted = state.within("painted", painted, 0, Signal.CLOCKS_PER_LINE);
        state.prefix("signal", lines[line].signal.codes, Signal.END_VISIBLE);
        if (state.restoring()) {
            System.arraycopy(written, 0, latches, 0, Latch.COUNT);
            changes.clear();
            settled = painted;
            inMixer = null;
            for (PaintedLine each : lines) {
                each.known = false;
            }
        }
    }
}
