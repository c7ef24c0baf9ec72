"""The one call, made as the page makes it, with no browser."""

import json

from outwit import web


def call(op, **request):
    return json.loads(web.call(json.dumps({"op": op, **request})))


def answer(game, name, **args):
    """A presenter's answer, once all its work is done; or else the reply with its refusal."""
    reply = call("ask", game=game, name=name, args=args, job=1)
    while "value" in reply and not reply["value"]["done"]:
        reply = call("step", job=1)
    return reply["value"]["answer"] if "value" in reply else reply
