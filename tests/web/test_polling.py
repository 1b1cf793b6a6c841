"""Updates over plain HTTP, for a browser with no WebSocket."""

from concurrent.futures import ThreadPoolExecutor


def changes(browser, seat, showing):
    digests = " ".join(f"{slot}.{digest}" for slot, digest in showing.items())
    answer = browser.get("changes", params={"investigator": seat.investigator, "showing": digests})
    showing.update({slot: digest for slot, digest, _html in answer.raise_for_status().json()})
    return {slot: html for slot, _digest, html in answer.json()}


def test_the_first_answer_is_the_sockets_first_frame(ada):
    with ada.live() as live:
        assert {f"slot-{slot}": html for slot, html in changes(ada.browser(), ada, {}).items()} == {
            slot: html for _style, slot, html in live.first
        }


def test_a_secret_does_not_end_the_wait_and_only_what_changed_is_sent(keeper, ada, basil):
    browser, showing = ada.browser(), {}
    changes(browser, ada, showing)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(changes, browser, ada, showing)
        keeper.do("whisper", investigator=basil.investigator, text="SECRET")
        keeper.do("write_notes", text="SECRET")
        keeper.do("add_belonging", investigator=ada.investigator, name="A lantern")
        changed = waiting.result()
    assert "A lantern" in changed["belongings"]
    assert "SECRET" not in str(changed)
    assert "skills" not in changed


def test_another_players_sheet_is_not_answered(ada, basil):
    assert ada.browser().get("changes", params={"investigator": basil.investigator}).status_code == 404
