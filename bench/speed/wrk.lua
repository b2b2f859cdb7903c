-- Sends the bodies in a file in turn, with a number that never repeats in place of each SERIAL.
local bodies, prepared, sent, serial = {}, {}, 0, 0

function init(args)
  wrk.method = "POST"
  serial = tonumber(args[2])
  for body in io.lines(args[1]) do
    bodies[#bodies + 1] = body
    if not body:find("SERIAL", 1, true) then prepared[#bodies] = wrk.format(nil, nil, nil, body) end
  end
end

function request()
  local index = sent % #bodies + 1
  sent = sent + 1
  return prepared[index] or wrk.format(nil, nil, nil, (bodies[index]:gsub("SERIAL", string.format("%.0f", serial + sent))))
end

function done(summary)
  local errors = summary.errors
  io.write(string.format('\n{"requests":%d,"seconds":%f,"bytes":%.0f,"failures":%d}\n', summary.requests,
    summary.duration / 1e6, summary.bytes, errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
