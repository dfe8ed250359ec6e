# frozen_string_literal: true

# Loads a solution and calls its functions. docs/languages.md has the protocol.
require "json"
require "set"

# All is kept in a module, since the top level is the solution's.
module BirdieHarness
  FILE = "solution.rb"
  MAX_NESTING = 500
  FAULTS = [StandardError, ScriptError, SystemStackError].freeze
  REQUESTS = IO.new(3, "rb")
  REPLIES = IO.new(4, "wb")

  class << self
    #: () -> void
    def main
      REPLIES.sync = $stdout.sync = true
      functions = load_solution(REQUESTS.read((REQUESTS.gets || exit).to_i).force_encoding("UTF-8"))
    rescue SyntaxError => e
      reply("#", e.message[/.*/])
    rescue *FAULTS => e
      reply("!", describe(e))
    else
      reply("=", functions.keys)
      serve(functions)
    end

    private

    #: (String) -> Hash[String, untyped]
    def load_solution(source)
      methods = top_level_methods
      names = Object.constants + global_variables
      scope = TOPLEVEL_BINDING
      scope.eval(source, FILE)
      main = scope.receiver
      methods = top_level_methods + main.singleton_methods - methods
      names = scope.local_variables + (Object.constants + global_variables - names).grep(/\A\$?[a-z]/i)
      lambdas = names.to_h { |name| [name.to_s, scope.eval(name.to_s)] }.select { |_, value| callable?(value) }
      (methods - %i[inspect to_s]).to_h { |name| [name.to_s, main.method(name)] }.merge(lambdas)
    end

    #: (untyped) -> bool
    def callable?(value)
      case value
      when Proc, Method then true
      else false
      end
    end

    #: () -> Array[Symbol]
    def top_level_methods
      Object.private_instance_methods(false) + Object.instance_methods(false)
    end

    #: (Hash[String, untyped]) -> void
    def serve(functions)
      while (line = REQUESTS.gets("\n"))
        name, _, args = line.force_encoding("UTF-8").split(" ", 3)
        begin
          answer(functions[name].call(*JSON.parse(args, max_nesting: false)))
        rescue *FAULTS => e
          reply("!", describe(e))
        end
      end
    end

    #: (untyped) -> void
    def answer(value)
      fits?(value, 0) ? reply("=", value) : reply("?", value.inspect)
    rescue JSON::GeneratorError, EncodingError
      reply("?", value.inspect)
    end

    # JSON.generate would pass anything else off as a string.
    #: (untyped, Integer) -> bool
    def fits?(value, depth)
      case value
      when String, Symbol, Integer, Float, true, false, nil then true
      when Array then depth < MAX_NESTING && value.all? { |item| fits?(item, depth + 1) }
      when Hash then depth < MAX_NESTING && value.each_value.all? { |item| fits?(item, depth + 1) }
      else false
      end
    end

    #: (Exception) -> String
    def describe(error)
      line = error.backtrace&.find { |frame| frame.start_with?("#{FILE}:") }&.slice(/\d+/)
      "#{"#{FILE}:#{line}: " if line}#{error.class}: #{error.message.dup.force_encoding(Encoding::UTF_8).scrub}"
    end

    #: (String, untyped) -> void
    def reply(tag, value)
      REPLIES.write("#{tag}#{JSON.generate(value, max_nesting: false)}\n")
    end
  end
end

BirdieHarness.main
