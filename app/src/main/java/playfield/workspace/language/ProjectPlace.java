package playfield.workspace.language;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import playfield.assembler.generate.Generators;
import playfield.assembler.source.SourceFile;

/**
 * Where in a Project file a word stands.
 *
 * @param block the word that opened the braces or the generator's call around it; empty at the top level
 * @param previous the token before it, in small letters; empty if there is none
 */
record ProjectPlace(String block, String previous) {
    static ProjectPlace at(SourceFile file, int offset) {
        List<String> words = Line.tokensOf(file)
                .takeWhile(token -> token.end() <= offset)
                .map(token -> file.span(token.start(), token.end()).text().toLowerCase(Locale.ROOT))
                .toList();
        int brace = words.lastIndexOf("{");
        String block = "";
        if (brace > 0 && brace > words.lastIndexOf("}")) {
            boolean named =
                    brace > 1 && Set.of("modules", "group", "phase", "output").contains(words.get(brace - 2));
            block = words.get(brace - (named ? 2 : 1));
        }
        int open = words.lastIndexOf("(");
        if (block.equals("modules") && open > Math.max(brace, words.lastIndexOf(")"))) {
            block = words.get(open - 1);
        }
        return new ProjectPlace(block, words.isEmpty() ? "" : words.get(words.size() - 1));
    }

    boolean isInCall() {
        return Generators.NAMES.contains(block);
    }

    /** Whether a Module's name belongs here. */
    boolean takesModule() {
        return block.equals("resident")
                || block.equals("except")
                || block.equals("group")
                || (block.equals("phase") && (previous.equals("needs") || previous.equals(",")));
    }

    /** The language's words that may stand here. */
    List<Glossary.Term> terms() {
        return switch (block) {
            case "" ->
                Set.of("xex", "zx0", "rle").contains(previous)
                        ? Stream.concat(Glossary.COMPRESSION.stream(), Glossary.PROJECT.stream())
                                .toList()
                        : Glossary.PROJECT;
            case "modules" -> Glossary.GENERATORS;
            case "binary", "image" -> Glossary.GENERATOR_OPTIONS;
            case "target" -> Glossary.TARGET;
            case "output" -> Glossary.OUTPUT;
            case "phase" -> Glossary.PHASE;
            case "diagnostics" -> Glossary.TREATMENTS;
            default -> List.of();
        };
    }
}
