package playfield.workspace.expression;

import java.util.Map;
import java.util.regex.Matcher;

/** Puts some names in place of others in what the user has typed, and leaves the rest as it is. */
public record Respelling(Map<String, String> words) {
    public static final Respelling NONE = new Respelling(Map.of());

    public String ofExpression(String text) {
        return ExpressionParser.TOKEN
                .matcher(text)
                .replaceAll(token -> Matcher.quoteReplacement(text.substring(token.start(), token.start(1))
                        + words.getOrDefault(token.group(1), token.group(1))));
    }

    public String ofMessage(String text) {
        return Message.HOLE
                .matcher(text)
                .replaceAll(hole -> Matcher.quoteReplacement(
                        "{" + ofExpression(hole.group(1)) + text.substring(hole.end(1), hole.end())));
    }
}
