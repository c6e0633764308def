package playfield.workspace.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import playfield.documents.TextEdit;

/**
 * Pairs the lines of two versions of a text, such as the one that is running and the one being edited. Lines that occur
 * once in each are paired first, and the rest by their place between those. Lines count from 1.
 */
public final class LineMap {
    private static final int REPEATED = -1;

    private final List<String> before;
    private final List<String> after;
    private final int[] forward;
    private int[] backward;

    private record Pair(int before, int after) {}

    public LineMap(String beforeText, String afterText) {
        before = List.of(beforeText.split("\n", -1));
        after = List.of(afterText.split("\n", -1));
        forward = new int[before.size()];
        backward = new int[after.size()];
        var from = new Pair(0, 0);
        for (Pair landmark : inOrder(uniquePairs())) {
            pairBetween(from, landmark);
            pair(landmark.before, landmark.after);
            from = new Pair(landmark.before + 1, landmark.after + 1);
        }
        pairBetween(from, new Pair(before.size(), after.size()));
    }

    /** What a line of the earlier text has become; empty if it is gone. */
    public OptionalInt after(int line) {
        return lookUp(forward, line);
    }

    /** What a line of the later text was; empty if it is new. */
    public OptionalInt before(int line) {
        return lookUp(backward, line);
    }

    /** The edits that turn the earlier text into the later, in order. They touch no line that both texts have. */
    public List<TextEdit> edits() {
        List<TextEdit> edits = new ArrayList<>();
        var from = new Pair(0, 0);
        int offset = 0;
        for (int index = 0; index <= before.size(); index++) {
            boolean isEnd = index == before.size();
            var to = new Pair(index, isEnd ? after.size() : forward[index] - 1);
            if (isEnd || (to.after >= 0 && same(index, to.after))) {
                String old = between(before, from.before, to.before);
                TextEdit edit = TextEdit.between(old, between(after, from.after, to.after));
                if (!edit.changesNothing()) {
                    edits.add(new TextEdit(offset + edit.start(), offset + edit.end(), edit.text()));
                }
                offset += old.length() + (isEnd ? 0 : before.get(index).length());
                from = new Pair(to.before + 1, to.after + 1);
            }
        }
        return edits;
    }

    /** The text from the end of the line before {@code from} to the start of line {@code to}. */
    private static String between(List<String> lines, int from, int to) {
        var text = new StringJoiner("\n");
        for (int index = Math.max(0, from - 1); index <= Math.min(to, lines.size() - 1); index++) {
            text.add(index < from || index == to ? "" : lines.get(index));
        }
        return text.toString();
    }

    /** Follows lines that are added to the later text before a line, or with a negative count taken from it on. */
    public void shift(int line, int count) {
        int kept = line - 1;
        int rest = kept + Math.max(0, -count);
        int[] moved = Arrays.copyOf(Arrays.copyOf(backward, kept), backward.length + count);
        System.arraycopy(backward, rest, moved, rest + count, backward.length - rest);
        backward = moved;
        for (int index = 0; index < forward.length; index++) {
            if (forward[index] > kept) {
                forward[index] = forward[index] > rest ? forward[index] + count : 0;
            }
        }
    }

    private static OptionalInt lookUp(int[] lines, int line) {
        return line < 1 || line > lines.length || lines[line - 1] == 0
                ? OptionalInt.empty()
                : OptionalInt.of(lines[line - 1]);
    }

    private List<Pair> uniquePairs() {
        Map<String, Integer> inBefore = placesOf(before);
        Map<String, Integer> inAfter = placesOf(after);
        List<Pair> pairs = new ArrayList<>();
        for (int index = 0; index < before.size(); index++) {
            int other = inAfter.getOrDefault(before.get(index), REPEATED);
            if (other != REPEATED && inBefore.getOrDefault(before.get(index), REPEATED) != REPEATED) {
                pairs.add(new Pair(index, other));
            }
        }
        return pairs;
    }

    private static Map<String, Integer> placesOf(List<String> lines) {
        Map<String, Integer> places = new HashMap<>();
        for (int index = 0; index < lines.size(); index++) {
            places.merge(lines.get(index), index, (first, second) -> REPEATED);
        }
        return places;
    }

    /** The longest run of pairs that rises in both texts. */
    private static List<Pair> inOrder(List<Pair> pairs) {
        int[] lowestEnds = new int[pairs.size()];
        int[] lengths = new int[pairs.size()];
        int longest = 0;
        for (int i = 0; i < pairs.size(); i++) {
            int place = -Arrays.binarySearch(lowestEnds, 0, longest, pairs.get(i).after) - 1;
            lowestEnds[place] = pairs.get(i).after;
            lengths[i] = place + 1;
            longest = Math.max(longest, place + 1);
        }
        Pair[] run = new Pair[longest];
        for (int i = pairs.size() - 1; longest > 0; i--) {
            if (lengths[i] == longest) {
                run[--longest] = pairs.get(i);
            }
        }
        return List.of(run);
    }

    private void pairBetween(Pair from, Pair to) {
        int first = 0;
        int last = 0;
        int most = Math.min(to.before - from.before, to.after - from.after);
        for (; first < most && same(from.before + first, from.after + first); first++) {
            pair(from.before + first, from.after + first);
        }
        for (; first + last < most && same(to.before - 1 - last, to.after - 1 - last); last++) {
            pair(to.before - 1 - last, to.after - 1 - last);
        }
        // As many lines on each side were edited in place.
        if (to.before - from.before == to.after - from.after) {
            for (int i = first; i < most - last; i++) {
                pair(from.before + i, from.after + i);
            }
        }
    }

    private boolean same(int beforeIndex, int afterIndex) {
        return before.get(beforeIndex).equals(after.get(afterIndex));
    }

    private void pair(int beforeIndex, int afterIndex) {
        forward[beforeIndex] = afterIndex + 1;
        backward[afterIndex] = beforeIndex + 1;
    }
}
