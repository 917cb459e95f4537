//! `tokimon generate`.

use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn it_goes_on_from_where_it_stopped_and_makes_the_book_that_is_shipped() {
    let (sandbox, book) = (Sandbox::new(), fs::read("src/model/toki/quest/book.bin").unwrap());
    sandbox.write("book", &book[..4 * 19 + 7]);
    assert_eq!(
        sandbox.shell("tokimon generate book --boards 1"),
        ("book has 4 boards, 0 of them new.\n".into(), 0)
    );
    sandbox.write("book", &book[..19 + 7]);
    assert_eq!(
        sandbox.run("generate book --boards 1 --json", "").stdout,
        "{\"boards\":4,\"new\":3}\n"
    );
    assert_eq!(fs::read(sandbox.path("book")).unwrap(), book[..4 * 19]);
}

#[test]
fn it_leaves_any_other_file_alone() {
    let sandbox = Sandbox::new();
    let script = sandbox.read("scripts/win.tks");
    let outcome = sandbox.run("generate scripts/win.tks", "");
    assert!(outcome.code == 3 && outcome.stderr.contains("is no book"), "{}", outcome.stderr);
    assert_eq!(sandbox.read("scripts/win.tks"), script);
}

#[test]
fn it_makes_the_book_of_locks_that_is_shipped() {
    let (sandbox, book) = (Sandbox::new(), fs::read("src/model/toki/lock/book.bin").unwrap());
    sandbox.write("book", &book[..20 + 7]);
    assert_eq!(sandbox.run("generate book --locks --boards 1", "").code, 0);
    assert_eq!(fs::read(sandbox.path("book")).unwrap(), book[..4 * 20]);
}
