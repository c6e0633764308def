package playfield.workspace.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.result.Build;
import playfield.assembler.result.Symbols;

/**
 * The spellings that renamed symbols have had. They carry an expression from one build to another in either direction,
 * since a rename may be undone, and the program that runs may be older than the text.
 *
 * @param histories each symbol's spellings, the latest first
 */
public record Renames(List<List<String>> histories) {
    public static final Renames NONE = new Renames(List.of());

    /** These, and then one more rename, given as the new spelling for each old one. */
    public Renames then(Map<String, String> spellings) {
        List<List<String>> next = new ArrayList<>();
        Map<String, String> fresh = new HashMap<>(spellings);
        for (List<String> history : histories) {
            next.add(Stream.concat(Stream.ofNullable(fresh.remove(history.get(0))), history.stream())
                    .toList());
        }
        fresh.forEach((before, after) -> next.add(List.of(after, before)));
        return new Renames(List.copyOf(next));
    }

    /** Replaces each spelling that a build lacks by one that it has. */
    public Respelling toSuit(Optional<Build> build) {
        Map<String, String> words = new HashMap<>();
        if (build.isPresent() && !histories.isEmpty()) {
            Symbols symbols = build.get().symbols();
            for (List<String> history : histories) {
                history.stream()
                        .filter(word -> symbols.named(word).size() == 1)
                        .findFirst()
                        .ifPresent(known -> history.stream()
                                .filter(word -> symbols.named(word).isEmpty())
                                .forEach(word -> words.put(word, known)));
            }
        }
        return new Respelling(Map.copyOf(words));
    }
}
