package playfield.emulator.antic;

import java.util.ArrayList;
import java.util.List;
import playfield.emulator.gtia.Frames;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The character names that the text modes fetched during a frame, read as the standard character set. */
final class TextRows implements Stateful {
    /** In the order of the screen codes. */
    private static final String CHARACTERS = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
            + "♥├▕┘┤┐╱╲◢▗◣▝▘▔▁▖♣┌─┼●▄▎┬┴▌└␛↑↓←→♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶";

    /** A row is its length, the mask and the offset that make screen codes of its names, and the names. */
    private static final int NAMES = 3;

    private static final int CAPACITY = Frames.HEIGHT * (NAMES + Playfield.BUFFER_SIZE);

    private byte[] collecting = new byte[CAPACITY];
    private byte[] finished = new byte[CAPACITY];
    private int collectingSize;
    private int finishedSize;

    void add(byte[] names, int count, int mode, int chbase) {
        int length = Math.min(count, Playfield.BUFFER_SIZE);
        boolean halfSet = mode >= 6;
        collecting[collectingSize] = (byte) length;
        collecting[collectingSize + 1] = (byte) (halfSet ? 0x3F : 0x7F);
        collecting[collectingSize + 2] = (byte) (halfSet && (chbase & 2) != 0 ? 0x40 : 0);
        System.arraycopy(names, 0, collecting, collectingSize + NAMES, length);
        collectingSize += NAMES + length;
    }

    void finishFrame() {
        byte[] spare = finished;
        finished = collecting;
        finishedSize = collectingSize;
        collecting = spare;
        collectingSize = 0;
    }

    List<String> rows() {
        var rows = new ArrayList<String>();
        for (int at = 0; at < finishedSize; at += NAMES + finished[at]) {
            var row = new StringBuilder();
            for (int i = 0; i < finished[at]; i++) {
                row.append(CHARACTERS.charAt((finished[at + NAMES + i] & finished[at + 1]) | finished[at + 2]));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    /** Whether so many scan lines can have given what this frame has collected. */
    boolean fitsIn(int lines) {
        return collectingSize <= lines * (NAMES + Playfield.BUFFER_SIZE);
    }

    private static boolean holdsWholeRows(byte[] rows, int size) {
        int at = 0;
        while (at + NAMES <= size && (rows[at] | rows[at + 1] | rows[at + 2]) >= 0) {
            at += NAMES + rows[at];
        }
        return at == size;
    }

    @Override
    public void exchange(State state) {
        collectingSize = state.prefix("collecting", collecting, collectingSize);
        finishedSize = state.prefix("finished", finished, finishedSize);
        state.require("collecting", holdsWholeRows(collecting, collectingSize));
        state.require("finished", holdsWholeRows(finished, finishedSize));
    }
}
