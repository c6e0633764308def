package playfield.journeys;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import playfield.documents.Bundled;

/** The steps that journeys with a running machine share. */
abstract class RunJourney extends Journey {
    /** Opens a project of one Module, for a 130XE. */
    protected void launchAtariProgram(String source) throws IOException {
        file("game/game.asm", source);
        Path main = file("game/main.ngp", """
                include "atari/130xe.ngp"
                modules { "game.asm" "atari/hardware.asm" }
                container xex
                """);
        launch(main);
        build();
    }

    /** The first block of code on a page of the manual. */
    protected static String programOf(String page) {
        return Bundled.text(Bundled.folder("manual").resolve(page)).split("```\n", 3)[1];
    }

    protected void breakAt(String text) {
        select(text);
        keys("F9");
    }

    /** Waits until the editor in front marks a line that holds some text as the one to run next. */
    protected void waitForLine(String text) {
        waitUntil(
                "the current line holds " + text,
                () -> markedLine("current-line")
                        .filter(line -> line.contains(text))
                        .isPresent());
    }

    protected Optional<String> markedLine(String style) {
        return read(() -> {
            texts(".editor");
            return editor().area().getParagraphs().stream()
                    .filter(line -> line.getParagraphStyle().classes().contains(style))
                    .map(line -> line.getText())
                    .findFirst();
        });
    }

    /** Waits until the Registers pane shows a value after a caption. */
    protected void waitForValue(String caption, String value) {
        waitUntil(
                caption + " is " + value,
                () -> Collections.indexOfSubList(texts(".registers"), List.of(caption, value)) >= 0);
    }

    protected void waitForStatus(String words) {
        waitForText(".run-status", words);
    }
}
