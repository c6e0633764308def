package playfield.ui.tree;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.TreeItem;
import playfield.documents.FileNames;
import playfield.documents.Listing;

/** The tree of a listing: folders first, then Project files, then the rest by name. Open folders stay open. */
final class TreeModel {
    private final TreeItem<Path> root = new TreeItem<>();
    private Map<Path, TreeItem<Path>> items = Map.of();

    TreeItem<Path> root() {
        return root;
    }

    Optional<TreeItem<Path>> item(Path path) {
        return Optional.ofNullable(items.get(path));
    }

    void show(Listing listing) {
        if (listing.entries().keySet().equals(items.keySet())) {
            return;
        }
        Map<Path, TreeItem<Path>> next = new LinkedHashMap<>();
        listing.entries().keySet().stream()
                .sorted(Comparator.comparing((Path path) -> !listing.isFolder(path))
                        .thenComparing(
                                path -> !FileNames.extension(FileNames.of(path)).equals("ngp"))
                        .thenComparing(FileNames::of, String.CASE_INSENSITIVE_ORDER))
                .forEach(path -> next.put(path, new TreeItem<>(path)));
        var top = new TreeItem<Path>();
        next.forEach((path, item) -> {
            item.setExpanded(item(path).map(TreeItem::isExpanded).orElse(false));
            next.getOrDefault(path.getParent(), top).getChildren().add(item);
        });
        items = next;
        root.getChildren().setAll(List.copyOf(top.getChildren()));
    }
}
